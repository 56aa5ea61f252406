// Shows the unsent entries at the top of every page, until there are none.
import { createElement } from "../dom.js";
import { hasVolatileEntries } from "./outbox-store.js";
import { deleteEntry, isOwnEntry, saveEntry, sendEntries, subscribe } from "./outbox.js";

const OUTCOME_LABELS = {
  repaired: "Repaired",
  made_safe: "Made safe",
  not_found: "Not found",
  found: "Found",
};
const banner = document.getElementById("outbox");

function buildOwnItem(entry) {
  const { id, state, label, pageUrl, formId, values, photo, error } = entry;
  const createButton = (text, onclick) =>
    createElement("button", { type: "button", className: "small", onclick }, text);
  const requeueEntry = (changes) => saveEntry({ ...entry, state: "queued", ...changes });
  const contents = [OUTCOME_LABELS[values.outcome], photo && "photo", values.note && "note"];
  const stateText = { draft: "Send was not pressed.", refused: `Refused: ${error}` }[state];
  const isLegacyDraft = state === "draft" && entry.userId === null;
  return createElement(
    "li",
    {},
    createElement(
      "span",
      {},
      pageUrl ? createElement("a", { href: `${pageUrl}#${formId}` }, label) : label,
      `: ${contents.filter(Boolean).join(", ")}. `,
      stateText && createElement("b", {}, stateText),
    ),
    isLegacyDraft && values.outcome && createButton("Send", () => requeueEntry()),
    state === "refused" && createButton("Try again", () => requeueEntry()),
    state === "refused" &&
      photo &&
      createButton("Send without the photo", () => requeueEntry({ photo: null })),
    createButton(
      "Discard",
      () => confirm("Discard this entry? The office will not get it.") && deleteEntry(id),
    ),
  );
}

/** Name only the authors of other users' entries, since their contents are private. */
function buildOtherItems(entries) {
  return [...new Set(entries.map(({ userName }) => userName))].map((name) => {
    const count = entries.filter(({ userName }) => userName === name).length;
    return createElement("li", {}, `${count} waiting for ${name ?? "a crew member"} to sign in.`);
  });
}

function renderBanner({ entries, failureText }) {
  const unsentEntries = entries.filter(({ state }) => state !== "sent");
  const ownEntries = unsentEntries.filter((entry) => isOwnEntry(entry));
  const otherEntries = unsentEntries.filter((entry) => !isOwnEntry(entry));
  const countByState = (state) => ownEntries.filter((entry) => entry.state === state).length;
  banner.hidden = !unsentEntries.length;
  banner.querySelector("summary").textContent = [
    `${unsentEntries.length} not sent yet.`,
    hasVolatileEntries() && "This browser can't store entries: keep this page open.",
    countByState("refused") && `${countByState("refused")} refused: open this to see why.`,
    countByState("queued") && failureText,
    countByState("draft") && "Press Send when you have finished.",
    otherEntries.length && `${otherEntries.length} waiting for a sign-in.`,
  ]
    .filter(Boolean)
    .join(" ");
  banner
    .querySelector("ul")
    .replaceChildren(...ownEntries.map(buildOwnItem), ...buildOtherItems(otherEntries));
  banner.querySelector(".retry").hidden = !countByState("queued");
}

banner.querySelector(".retry").addEventListener("click", sendEntries);
await subscribe(renderBanner);
banner.dataset.ready = "";
