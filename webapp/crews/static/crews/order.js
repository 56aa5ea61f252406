// The work order page: each card shows the server's record, overlaid with the outbox's entries.
import { EntryForm } from "./entry-form.js";
import { isOwnEntry, refreshPage, subscribe } from "./outbox.js";

const GEOLOCATION_OPTIONS = { enableHighAccuracy: true, timeout: 20_000 };
const forms = [...document.querySelectorAll(".task")].map((card) => new EntryForm(card));

/** Replace the server-rendered parts of this page with those of `html`, leaving the forms. */
function replaceRecords(html) {
  const newDocument = new DOMParser().parseFromString(html, "text/html");
  for (const element of document.querySelectorAll("[data-record]")) {
    const newElement = newDocument.getElementById(element.id);
    if (newElement && newElement.outerHTML !== element.outerHTML) element.replaceWith(newElement);
  }
}

function describeEntries(entries) {
  const findByState = (state) => entries.find((entry) => entry.state === state);
  if (findByState("refused"))
    return `Not sent. ${findByState("refused").error} See the top of the page.`;
  if (findByState("queued")) return "Kept on this phone until it is sent.";
  return entries.length ? "Sent." : "";
}

function renderCard(entryForm, entries) {
  const { card } = entryForm;
  const submittedEntries = entries.filter(
    (entry) => entry.formId === card.id && entry.state !== "draft" && isOwnEntry(entry),
  );
  const progress = card.querySelector(".progress");
  progress.textContent = describeEntries(submittedEntries);
  progress.hidden = !submittedEntries.length;
  const result = card.querySelector(".result");
  if (!result) return entryForm.updateFromOutbox(entries, ""); // Extra potholes are independent.
  const record = card.querySelector("[data-outcome-text]").dataset;
  const unsentOutcome = submittedEntries.at(-1)?.values.outcome;
  const isNewOutcome = unsentOutcome && unsentOutcome !== record.outcome;
  const isSent = submittedEntries.every(({ state }) => state === "sent");
  const label = isNewOutcome && card.querySelector(`[value=${unsentOutcome}] + span`).textContent;
  card.dataset.outcome = unsentOutcome ?? record.outcome;
  result.textContent = label ? `${label}${isSent ? "" : ", not sent"}` : record.outcomeText;
  entryForm.updateFromOutbox(entries, unsentOutcome ?? record.submittedOutcome);
}

/** Offer the phone's position as an extra pothole's place. Browsers give it only over HTTPS. */
function initializeLocateButton() {
  const button = document.getElementById("locate");
  const { place } = button.form.elements;
  button.hidden = !isSecureContext;
  button.addEventListener("click", () => {
    button.textContent = "Locating…";
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => {
        button.textContent = "Use my position";
        place.add(new Option("My position", `${latitude},${longitude}`, false, true));
        place.dispatchEvent(new Event("input", { bubbles: true }));
      },
      () => (button.textContent = "No position: choose a stop, or try again"),
      GEOLOCATION_OPTIONS,
    );
  });
}

for (const input of document.querySelectorAll("[name=done_on]"))
  input.addEventListener("focus", () => (input.max = new Date().toLocaleDateString("sv"))); // ISO
initializeLocateButton();
await subscribe(({ entries, refreshedPage }) => {
  if (refreshedPage?.url === location.pathname) replaceRecords(refreshedPage.html);
  for (const entryForm of forms) renderCard(entryForm, entries);
});

// The saved copy is also shown if the network is only slow, so update it as soon as possible.
const refreshSavedCopy = () =>
  document.getElementById("saved-copy").hidden || refreshPage(location.pathname).catch(() => {});
refreshSavedCopy();
addEventListener("online", refreshSavedCopy);
document.querySelector("main").dataset.ready = "";
