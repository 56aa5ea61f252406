// A modal dialog for a request that the API applies only after confirmation.
import { createElement } from "../dom.js";

/** Show the API's `detail` and `links`, and resolve to whether the user chose `confirmLabel`. */
export function requestConfirmation({ detail, links }, confirmLabel) {
  const linkItems = links.map(({ url, text }) =>
    createElement("li", {}, createElement("a", { href: url }, text)),
  );
  const buttonRow = createElement(
    "form",
    { method: "dialog", className: "row" },
    createElement("button", { autofocus: !links.length }, "Cancel"),
    createElement("button", { value: "confirmed" }, confirmLabel),
  );
  const dialog = createElement(
    "dialog",
    { className: "card confirmation", ariaLabel: "Check this first" },
    createElement("p", {}, detail),
    ...(links.length ? [createElement("ul", {}, ...linkItems)] : []),
    buttonRow,
  );
  document.querySelector("main").append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "confirmed");
    }),
  );
}
