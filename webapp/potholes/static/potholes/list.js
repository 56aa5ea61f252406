// The map and the ranked table. They share a selection and filters, both stored in the URL.
import { createAreaTool } from "./area.js";
import { addPins, addTracks, createMap, computeExtent, fitExtent, mapSettings } from "./map.js";
import { requestApi, createLatestOnlyLoader, hideToast, showToast } from "./requests.js";

const SEARCH_DELAY_MS = 300;
const form = document.getElementById("filters");
const resultsContainer = document.getElementById("results");
const bulkActionBar = document.getElementById("bulk");
const initialParams = new URLSearchParams(location.search);
let selectedId = Number(initialParams.get("selected")) || null;
let pageNumber = initialParams.get("page");
let map, pinLayer, popup, reloadTracks;

const getRow = (id) => resultsContainer.querySelector(`tr[data-id="${id}"]`);
const getCheckedRows = () =>
  [...resultsContainer.querySelectorAll("tbody input:checked")].map((checkbox) =>
    checkbox.closest("tr"),
  );
const readExtent = () => JSON.parse(document.getElementById("extent").textContent);
const getQuery = () => resultsContainer.firstElementChild.dataset.query;

function buildFilterParams() {
  const params = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  const statusCheckboxes = [...form.elements.status];
  if (
    statusCheckboxes.every(
      (checkbox) => checkbox.checked === form.dataset.open.split(" ").includes(checkbox.value),
    )
  )
    params.delete("status");
  if (params.get("order") === "rank") params.delete("order");
  return params;
}

function addNavigationParams(params) {
  if (pageNumber) params.set("page", pageNumber);
  if (selectedId) params.set("selected", selectedId);
  return params;
}

function renderSelection() {
  const checkedIds = getCheckedRows().map((row) => Number(row.dataset.id));
  for (const row of resultsContainer.querySelectorAll("tr[data-id]")) {
    row.classList.toggle("selected", [selectedId, ...checkedIds].includes(Number(row.dataset.id)));
  }
  pinLayer?.highlight(selectedId ? [selectedId, ...checkedIds] : checkedIds);
  if (bulkActionBar) {
    bulkActionBar.hidden = !checkedIds.length;
    bulkActionBar.querySelector("strong").textContent = `${checkedIds.length} ticked`;
    bulkActionBar.querySelector("[data-merge]").disabled = checkedIds.length < 2;
  }
  for (const menu of form.querySelectorAll("details")) {
    const hasActiveFilter = [...menu.querySelectorAll("[name]")].some(({ name }) =>
      buildFilterParams().has(name),
    );
    menu.classList.toggle("set", hasActiveFilter);
  }
  history.replaceState(
    null,
    "",
    `?${addNavigationParams(new URLSearchParams(getQuery()))}`.replace(/^\?$/, location.pathname),
  );
}

const reloadResults = createLatestOnlyLoader(
  () => requestApi(`${mapSettings.list}?${addNavigationParams(buildFilterParams())}&part`),
  (html, onRendered = () => {}) => {
    resultsContainer.innerHTML = html;
    renderSelection();
    pinLayer?.reload();
    onRendered();
  },
);

const openPopup = createLatestOnlyLoader(
  (id) => requestApi(`${mapSettings.list}${id}/popup/`),
  (html, id, lonLat) => popup.setLngLat(lonLat).setHTML(html).addTo(map),
);

function selectPothole(id, lonLat) {
  selectedId = id;
  const scrollRowIntoView = () =>
    matchMedia("(min-width: 72.01rem)").matches && getRow(id)?.scrollIntoView({ block: "nearest" });
  if (getRow(id)) {
    renderSelection();
    scrollRowIntoView();
  } else {
    pageNumber = null;
    reloadResults(scrollRowIntoView);
  }
  if (map && lonLat) openPopup(id, lonLat);
  else popup?.remove();
}

function selectRow(row) {
  const lonLat = row.dataset.place?.split(",").map(Number);
  selectPothole(Number(row.dataset.id), lonLat);
  if (map && lonLat)
    map.easeTo({
      center: lonLat,
      zoom: Math.max(map.getZoom(), 16.5),
      offset: [0, 90],
      duration: 400,
    });
}

function applyFilters({ target }) {
  pageNumber = selectedId = null;
  popup?.remove();
  reloadResults(() => {
    if (map && !["area", "order"].includes(target.name)) fitExtent(map, readExtent());
    if (target.name === "survey") reloadTracks?.();
  });
}

const searchField = form.elements.search;
let searchTimer;
function scheduleSearch(event, delayMs) {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(applyFilters, delayMs, event);
}
searchField.addEventListener("input", (event) => scheduleSearch(event, SEARCH_DELAY_MS));
form.addEventListener("submit", (event) => event.preventDefault());
// The search field's "change" fires when a result is clicked, and must not replace that row.
form.addEventListener("change", (event) => event.target !== searchField && applyFilters(event));
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target === searchField) scheduleSearch(event, 0);
});

resultsContainer.addEventListener("click", (event) => {
  const pageLink = event.target.closest("[data-page]");
  const row = event.target.closest("tr[data-id]");
  if (pageLink) {
    event.preventDefault();
    pageNumber = pageLink.dataset.page;
    reloadResults(() => resultsContainer.querySelector("table").scrollIntoView({ block: "start" }));
  } else if (event.target.matches("[data-all]")) {
    for (const checkbox of resultsContainer.querySelectorAll("tbody input"))
      checkbox.checked = event.target.checked;
    renderSelection();
  } else if (event.target.matches("tbody input")) renderSelection();
  else if (row && !event.target.closest("a")) selectRow(row);
});

// Once other rows are ticked, Undo could be mistaken for an action on them.
resultsContainer.addEventListener("change", hideToast);

async function submitBulkAction(url, body) {
  bulkActionBar.inert = true;
  try {
    const { action, batch, potholes } = await requestApi(url, body);
    const countLabel = `${potholes.length} pothole${potholes.length > 1 ? "s" : ""}`;
    showToast(
      `${action}: ${countLabel}.`,
      "success",
      body.batch ? null : () => submitBulkAction(bulkActionBar.dataset.undo, { batch }),
    );
  } catch (error) {
    showToast(`${error.message} Nothing was changed.`, "error");
    if (error.status !== 409) {
      bulkActionBar.inert = false;
      return;
    }
  }
  popup?.remove();
  await reloadResults();
  bulkActionBar.inert = false;
}

bulkActionBar?.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const potholes = getCheckedRows().map(({ dataset }) => ({
    id: dataset.id,
    version: dataset.version,
  }));
  const { merge: mergeUrl, status, reason } = button.dataset;
  button.closest("details")?.removeAttribute("open");
  if (mergeUrl) location.href = `${mergeUrl}?ids=${potholes.map(({ id }) => id)}`;
  else submitBulkAction(bulkActionBar.dataset.decide, { potholes, status, reason });
});

function refreshIdleResults() {
  const isInteracting =
    getCheckedRows().length || resultsContainer.querySelector("details[open], :focus-visible");
  if (isInteracting || document.hidden) return;
  const wasEmpty = !readExtent();
  const scrollTop = resultsContainer.querySelector(".scroll")?.scrollTop;
  reloadResults(() => {
    resultsContainer.querySelector(".scroll")?.scrollTo(0, scrollTop);
    if (wasEmpty) reloadTracks?.();
  });
}
// Poll while the selected survey is being processed, so that new potholes appear.
setInterval(() => {
  if ("busy" in resultsContainer.firstElementChild.dataset) refreshIdleResults();
}, 3000);
// A pothole may have been decided in another tab.
document.addEventListener("visibilitychange", refreshIdleResults);

renderSelection();
map = await createMap(document.getElementById("map"), { extent: readExtent() });
if (map) {
  popup = new maplibregl.Popup({ offset: 16, maxWidth: "250px", focusAfterOpen: false });
  reloadTracks = addTracks(map, getQuery, (points) => {
    if (!readExtent()) fitExtent(map, computeExtent(points));
  });
  const areaTool = createAreaTool(map, document.getElementById("draw"), form.elements.area);
  pinLayer = addPins(map, getQuery, (id, lonLat) => {
    if (!areaTool.isDrawing()) selectPothole(id, lonLat);
  });
  renderSelection();
}
if (getRow(selectedId)) selectRow(getRow(selectedId));
