// The review queue. The next card is shown immediately; decisions are sent asynchronously,
// in order.
import { requestApi, showToast } from "./requests.js";
import { showView } from "./viewer.js";

const reviewPanel = document.getElementById("desk");
const cardList = document.getElementById("deck");
const { cards: cardsUrl, query, decide: decideUrl, undo: undoUrl } = reviewPanel.dataset;
const MAX_SKIPPED_COUNT = 300;
const DECISION_PAUSE_MS = 700;
/** The decisions of this visit, including unsent ones, as { card, batch, isUndone }. */
const undoStack = [];
/** The unanswered decisions and undos, as { id, countChange }. */
const pendingRequests = new Set();
let skippedIds = [];
let remainingCount = null;
let requestQueue = Promise.resolve();
let isPrefetching = false;
let pausedUntilMs = 0;

const getCurrentCard = () => cardList.firstElementChild;
const getHeldIds = () => [
  ...[...cardList.children].map((card) => card.dataset.id),
  ...[...pendingRequests].map(({ id }) => id),
  ...skippedIds,
];
const setText = (id, text) => (document.getElementById(id).textContent = text);
const enqueueRequest = (sendRequest) =>
  (requestQueue = requestQueue
    .then(sendRequest)
    .catch((error) => showToast(error.message, "error"))
    .then(renderQueue));

/** Enqueue a request about `card`, which changes the number waiting by `countChange`. */
function enqueueCardRequest(card, countChange, sendRequest, onError) {
  const request = { id: card.dataset.id, countChange };
  pendingRequests.add(request);
  enqueueRequest(async () => {
    try {
      await sendRequest();
      remainingCount += countChange;
    } catch (error) {
      await onError(error);
    } finally {
      pendingRequests.delete(request);
    }
  });
}

function renderQueue() {
  [...cardList.children].forEach((card, index) => (card.hidden = index > 0));
  const isIdle = !getCurrentCard() && !isPrefetching && !pendingRequests.size;
  const waitingCount = [...pendingRequests].reduce(
    (count, { countChange }) => count + countChange,
    remainingCount,
  );
  setText("waiting", remainingCount === null ? "" : `${Math.max(0, waitingCount)} waiting`);
  setText("count", undoStack.length ? `${undoStack.length} done` : "");
  setText("skipped-count", remainingCount);
  const hasOnlySkipped = remainingCount > 0 && remainingCount <= skippedIds.length;
  const emptyStateId = remainingCount === 0 ? "finished" : hasOnlySkipped ? "skipped" : "unloaded";
  for (const panel of reviewPanel.querySelectorAll(":scope > .empty"))
    panel.hidden = !isIdle || panel.id !== emptyStateId;
  for (const button of reviewPanel.querySelectorAll(".decisions button"))
    button.disabled = "undo" in button.dataset ? !undoStack.length : !getCurrentCard();
}

async function fetchCards(extraQuery) {
  const response = await requestApi(`${cardsUrl}?${query}&${extraQuery}`);
  remainingCount = response.waiting;
  const { children } = document.createRange().createContextualFragment(response.cards.join(""));
  return [...children].filter((card) => !cardList.querySelector(`[data-id="${card.dataset.id}"]`));
}

function prefetchCards() {
  if (isPrefetching || cardList.children.length > 2) return;
  isPrefetching = true;
  enqueueRequest(async () => {
    try {
      cardList.append(...(await fetchCards(`held=${getHeldIds()}`)));
    } finally {
      isPrefetching = false;
    }
  });
}

// Never replace the visible card: a key press in progress would apply to the wrong pothole.
const insertAfterCurrentCard = (cards) =>
  getCurrentCard() ? getCurrentCard().after(...cards) : cardList.append(...cards);

function submitDecision({ status, reason }) {
  const card = getCurrentCard();
  const { id } = card.dataset;
  const decision = { card, batch: null, isUndone: false };
  card.remove();
  undoStack.push(decision);
  enqueueCardRequest(
    card,
    -1,
    async () => {
      // The version is read now, since an undo earlier in the queue may have changed it.
      const potholes = [{ id, version: card.dataset.version }];
      const { batch, action } = await requestApi(decideUrl, { potholes, status, reason });
      decision.batch = batch;
      setText("last", `Pothole ${id}: ${action.toLowerCase()}.`);
    },
    async (error) => {
      showToast(`${error.message} Your decision on pothole ${id} was not saved.`, "error");
      if (decision.isUndone) return;
      undoStack.splice(undoStack.indexOf(decision), 1);
      insertAfterCurrentCard(error.status === 409 ? await fetchCards(`again=${id}`) : [card]);
    },
  );
}

/** Show the last decided card at once, so that the next key applies to it, and send the undo. */
function undoLastDecision() {
  const decision = undoStack.pop();
  const { card } = decision;
  const { id } = card.dataset;
  decision.isUndone = true;
  cardList.prepend(card);
  enqueueCardRequest(
    card,
    1,
    async () => {
      if (!decision.batch) {
        remainingCount -= 1; // The decision failed, so the card was still counted.
        return;
      }
      const { potholes } = await requestApi(undoUrl, { batch: decision.batch });
      card.dataset.version = potholes.find((pothole) => pothole.id === Number(id)).version;
      setText("last", `Pothole ${id}: undone.`);
    },
    (error) => {
      showToast(`${error.message} Your decision on pothole ${id} was not undone.`, "error");
      // A key press meant for this card must not reach the next one.
      if (card === getCurrentCard()) pausedUntilMs = performance.now() + DECISION_PAUSE_MS;
      card.remove();
      if (error.status !== 409) undoStack.push({ ...decision, isUndone: false });
    },
  );
}

reviewPanel.addEventListener("click", ({ target }) => {
  const buttonData = target.closest("button")?.dataset ?? {};
  if (performance.now() < pausedUntilMs) return;
  if (buttonData.status) submitDecision(buttonData);
  else if ("undo" in buttonData) undoLastDecision();
  else if ("skip" in buttonData) {
    skippedIds = [...skippedIds, getCurrentCard().dataset.id].slice(-MAX_SKIPPED_COUNT);
    getCurrentCard().remove();
  } else if ("unskip" in buttonData) skippedIds = [];
  else return;
  prefetchCards();
  renderQueue();
});

document.addEventListener("keydown", (event) => {
  // Ignore auto-repeat, which would submit decisions for cards that the user has not seen.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (
    event.repeat ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.target.matches("input, textarea, select, video")
  )
    return;
  const viewer = getCurrentCard()?.querySelector(".viewer");
  const indexOffset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (viewer && indexOffset)
    return showView(viewer, Number(viewer.dataset.shown ?? 0) + indexOffset);
  const shortcutSelector = `[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`;
  (
    getCurrentCard()?.querySelector(shortcutSelector) ??
    reviewPanel.querySelector(`.decisions ${shortcutSelector}`)
  )?.click();
});
addEventListener("beforeunload", (event) => pendingRequests.size && event.preventDefault());

prefetchCards();
renderQueue();
