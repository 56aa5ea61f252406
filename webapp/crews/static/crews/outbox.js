// Sends the outbox's entries from any page, and each only in the session of the user who made it.
// The server records a repeated `key` once, so retries and concurrent tabs are safe.
import { importLegacyDrafts, loadEntries, removeEntry, storeEntry } from "./outbox-store.js";

const REQUEST_TIMEOUT_MS = 90_000;
const RETRY_INTERVAL_MS = 30_000;
const MAX_TAPE_DEPTH_MM = 2000;
const MAX_NOTE_LENGTH = 1000;

const { dataset } = document.getElementById("outbox");
export const pageUser = { userId: Number(dataset.userId) || null, userName: dataset.userName };
export const isOwnEntry = ({ userId }, currentUserId = pageUser.userId) =>
  currentUserId !== null && [null, currentUserId].includes(userId);
export const parseDecimal = (text) => Number(text.replace(",", "."));

const listeners = [];
const channel = new BroadcastChannel("roadmend-outbox");
/** Why the last attempt left entries unsent. */
let failureText = "";

/** Call `listener` with the entries now and after each change, also one made by another tab. */
export async function subscribe(listener) {
  await importPromise;
  listeners.push(listener);
  listener({ entries: await loadEntries(), failureText });
}

async function notifyListeners(refreshedPage) {
  const entries = await loadEntries();
  for (const listener of listeners) listener({ entries, failureText, refreshedPage });
}

async function publishChange(refreshedPage = null) {
  channel.postMessage(refreshedPage);
  await notifyListeners(refreshedPage);
}

/** Store `entry`, and then delete the entry `replacedId`. */
export async function saveEntry(entry, replacedId = entry.id) {
  await storeEntry(entry);
  if (replacedId !== entry.id) await removeEntry(replacedId);
  await publishChange();
  if (entry.state === "queued") sendEntries();
}

export async function deleteEntry(id) {
  await removeEntry(id);
  await publishChange();
}

const fetchWithTimeout = (url, options) =>
  fetch(url, { cache: "no-store", signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS), ...options });

/** Convert the tape depth of a 0.1.0 draft. An invalid one is kept as text in the note. */
function convertLegacyTapeDepth({ outcome, note, tape_depth_mm: text }, tapeFactor) {
  if (!text.trim() || outcome === "not_found") return {};
  const depthMm = parseDecimal(text) / tapeFactor;
  return depthMm >= 1 && depthMm <= MAX_TAPE_DEPTH_MM
    ? { tape_depth_mm: depthMm }
    : { note: `${note} (Tape depth: ${text})`.trim().slice(0, MAX_NOTE_LENGTH) };
}

async function postEntry(entry, session) {
  const fields = { ...entry.fields, key: entry.id };
  if (entry.userId === null)
    Object.assign(fields, convertLegacyTapeDepth(entry.values, session.tape_factor));
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value != null) body.set(name, value);
  if (entry.photo) body.set("photo", entry.photo, "photo.jpg");
  // Signing in replaces the CSRF token, so this fails if the user has changed since `session`.
  const headers = { "X-CSRFToken": session.csrf_token };
  const response = await fetchWithTimeout(dataset.entriesUrl, { method: "POST", headers, body });
  if (response.ok) {
    // A captive portal's page throws here, so it is not mistaken for an acknowledgment.
    const { state } = await response.json();
    if (state) await storeEntry({ ...entry, state: "sent", photo: null });
  } else if ([400, 404, 413].includes(response.status)) {
    const { formatApiError } = await import("../potholes/requests.js");
    const error =
      response.status === 413 ? "The photo is too large." : formatApiError(await response.json());
    await storeEntry({ ...entry, state: "refused", error });
  } else failureText = `The server answered with error ${response.status}. It will keep trying.`;
  await publishChange();
}

/** Reload the order at `url` for its open pages and its offline copy. Resolve to false to retry. */
export async function refreshPage(url) {
  const response = await fetchWithTimeout(url);
  if (response.redirected || response.status >= 500) return false;
  if (response.ok) await publishChange({ url, html: await response.text() });
  return true;
}

/** Delete `sentEntries`, each once its order's page shows the server's record of it. */
async function removeSentEntries(sentEntries) {
  const getUrl = ({ pageUrl }) => pageUrl ?? location.pathname;
  for (const url of new Set(sentEntries.map(getUrl))) {
    if (url.startsWith(dataset.ordersUrl) && !(await refreshPage(url))) continue;
    for (const entry of sentEntries) if (getUrl(entry) === url) await removeEntry(entry.id);
    await publishChange();
  }
}

async function flushOutbox() {
  const loadByState = async (...states) =>
    (await loadEntries()).filter(({ state }) => states.includes(state));
  if (!(await loadByState("queued", "sent")).length) return;
  try {
    const session = await (await fetchWithTimeout(dataset.sessionUrl)).json();
    const isSendable = (entry) => session.can_send && isOwnEntry(entry, session.user_id);
    failureText = "";
    if (session.user_id !== pageUser.userId)
      failureText = `You are signed out. Sign in as ${pageUser.userName} to send.`;
    else if (!session.can_send) failureText = "Your role can't send these. Ask an admin.";
    for (const { id } of (await loadByState("queued")).filter(isSendable)) {
      // The user may have cancelled it during an earlier upload.
      const entry = (await loadByState("queued")).find((entry) => entry.id === id);
      if (entry) await postEntry(entry, session);
    }
    await removeSentEntries((await loadByState("sent")).filter(isSendable));
  } catch {
    failureText = "No connection. It will keep trying.";
  }
  await notifyListeners();
}

let flushPromise = Promise.resolve();
let isFlushScheduled = false;

/** Schedule one attempt, after the attempt in progress. */
export function sendEntries() {
  if (isFlushScheduled) return;
  isFlushScheduled = true;
  flushPromise = flushPromise.then(() => {
    isFlushScheduled = false;
    return flushOutbox();
  });
}

const importPromise = importLegacyDrafts().catch(console.warn);
importPromise.then(sendEntries);
channel.addEventListener("message", ({ data }) => notifyListeners(data));
addEventListener("online", sendEntries);
document.addEventListener("visibilitychange", () => document.hidden || sendEntries());
setInterval(sendEntries, RETRY_INTERVAL_MS);
