// The outbox's entries, in IndexedDB so that they survive reloads, restarts and signing out.
//
// An entry has `id`, `state` (draft, queued, refused or sent), `userId`, `userName`, `label`,
// `pageUrl`, `formId`, `createdAt`, `values` (as typed), `fields` (as posted), `photo` and `error`.
// Phones hold unsent entries across upgrades, so these keys must not be renamed.

// The demo may have run at the same address, and its ids mean nothing to a real installation.
const isDemo = document.body.classList.contains("demo");

/** Entries that the browser refused to store. They last only while this page is open. */
const volatileEntries = new Map();

/** Open the database `name`. A missing one is created only if `storeName` is set. */
function openDatabase(name, storeName) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () =>
      storeName
        ? request.result.createObjectStore(storeName, { keyPath: "id" })
        : request.transaction.abort();
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  });
}

/** Run `operation` on the only store of `database`, and resolve to its request's result. */
function runTransaction(database, mode, operation) {
  return new Promise((resolve, reject) => {
    const [storeName] = database.objectStoreNames;
    const transaction = database.transaction(storeName, mode, { durability: "strict" });
    const request = operation(transaction.objectStore(storeName));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Connect for each operation, since a phone may close the connection of a background page. */
async function accessOutbox(mode, operation) {
  const database = await openDatabase(`roadmend-${isDemo ? "demo-" : ""}outbox`, "entries");
  return runTransaction(database, mode, operation).finally(() => database.close());
}

export const hasVolatileEntries = () => volatileEntries.size > 0;

export async function loadEntries() {
  const storedEntries = await accessOutbox("readonly", (store) => store.getAll()).catch(() => []);
  return [
    ...storedEntries.filter(({ id }) => !volatileEntries.has(id)),
    ...volatileEntries.values(),
  ].sort((first, second) => first.createdAt - second.createdAt);
}

export async function storeEntry(entry) {
  try {
    await accessOutbox("readwrite", (store) => store.put(entry));
    volatileEntries.delete(entry.id);
  } catch {
    volatileEntries.set(entry.id, entry);
  }
}

export async function removeEntry(id) {
  volatileEntries.delete(id);
  await accessOutbox("readwrite", (store) => store.delete(id)).catch(console.warn);
}

/** Convert a draft of release 0.1.0, which is keyed by its task's URL and names no user. */
function convertLegacyDraft(url, { outcome, note = "", tape_depth_mm = "", photo, done_at }) {
  const [, task] = url.match(/tasks\/(\d+)\//);
  return {
    id: `legacy-${task}-${done_at ?? "draft"}`,
    state: done_at ? "queued" : "draft", // Pressing Send set `done_at`.
    userId: null,
    label: "From before the upgrade",
    formId: `task-${task}`,
    createdAt: Date.parse(done_at) || 0,
    values: { outcome, note, tape_depth_mm },
    fields: { task, outcome, note, done_at, author_unknown: true },
    photo,
  };
}

/** Move the drafts of release 0.1.0 into the outbox. Each is deleted only once it is copied. */
export async function importLegacyDrafts() {
  const database = !isDemo && (await openDatabase("roadmend-crew").catch(() => null));
  if (!database) return;
  for (const url of await runTransaction(database, "readonly", (store) => store.getAllKeys())) {
    const draft = await runTransaction(database, "readonly", (store) => store.get(url));
    if (!draft) continue; // Another tab has moved it.
    const entry = convertLegacyDraft(url, draft);
    await storeEntry(entry);
    if (!volatileEntries.has(entry.id))
      await runTransaction(database, "readwrite", (store) => store.delete(url));
  }
  database.close();
}
