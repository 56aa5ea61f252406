// Behavior of every page: closing menus, confirming forms, and preventing repeated actions.
const getOpenMenus = () => document.querySelectorAll("details.menu[open]");

document.addEventListener("click", (event) => {
  for (const menu of getOpenMenus()) if (!menu.contains(event.target)) menu.open = false;
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  for (const menu of getOpenMenus()) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});
document.addEventListener("submit", (event) => {
  const confirmationText = event.target.dataset.confirm;
  if (confirmationText && !confirm(confirmationText)) event.preventDefault();
});

// The second click of a double click would repeat an action, or reach the card or page that the
// first click brought up.
addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    const isAction = button?.type === "submit" && (button.form || button.closest("[data-actions]"));
    if (event.detail < 2 || !isAction) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// A download or a stopped navigation leaves the page open, so a repeat is blocked only for a while.
const RESUBMIT_TIMEOUT_MS = 10_000;
let lastSubmission = null;
addEventListener("input", () => (lastSubmission = null));
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  const source = event.submitter ?? event.target;
  const isRepeat =
    lastSubmission?.source === source &&
    event.timeStamp - lastSubmission.timeStamp < RESUBMIT_TIMEOUT_MS;
  if (isRepeat) event.preventDefault();
  else lastSubmission = { source, timeStamp: event.timeStamp };
});

// A page from the back/forward cache shows the data as it was when the user left it.
addEventListener("pageshow", ({ persisted }) => persisted && navigator.onLine && location.reload());
