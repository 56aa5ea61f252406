// Weight tuning. Every change is previewed; nothing is saved until the user submits it with a name.
import { createElement } from "../dom.js";
import {
  requestApi,
  createLatestOnlyLoader,
  runExclusively,
  showToast,
} from "../potholes/requests.js";

const form = document.getElementById("tuning");
const { weights: weightsUrl, potholes: potholesUrl, jobs: jobsUrl } = form.dataset;
const weightSliders = [...form.querySelectorAll("[data-weight]")];
const comparisonInputs = [...form.querySelectorAll("[data-first]")];
const getElement = (id) => document.getElementById(id);
const formatPercent = (fraction) =>
  fraction === null || Number.isNaN(fraction) ? "–" : `${Math.round(100 * fraction)}%`;

function readRankingConfig() {
  const fixedBoundRows = [...form.querySelectorAll("[data-bounds]")].filter((row) =>
    row.querySelector(":checked"),
  );
  const readBounds = (row) =>
    [...row.querySelectorAll("[type=number]")].map(({ value }) => value / row.dataset.factor);
  return {
    weights: Object.fromEntries(
      weightSliders.map(({ dataset, value }) => [dataset.weight, Number(value)]),
    ),
    bounds: Object.fromEntries(fixedBoundRows.map((row) => [row.dataset.bounds, readBounds(row)])),
  };
}

const readEnsembleConfig = () =>
  Object.fromEntries(
    ["alpha", "pairing_iou", "ensemble"].map((name) => [name, form.elements[name].value]),
  );

function buildRankChangeRow({ id, street, summary, severity, rank, new_rank: newRank }) {
  const rankGain = rank - newRank;
  const changeLabel = rankGain
    ? `${rankGain > 0 ? "▲ up" : "▼ down"} ${Math.abs(rankGain).toLocaleString()}`
    : "–";
  return createElement(
    "tr",
    {},
    createElement("td", {}, createElement("b", {}, newRank.toLocaleString())),
    createElement(
      "th",
      { scope: "row" },
      createElement(
        "a",
        { href: `${potholesUrl}${id}/` },
        street ? `Pothole ${id}, ${street}` : `Pothole ${id}`,
      ),
      createElement("span", { className: "aside" }, `${severity} · ${summary}`),
    ),
    createElement(
      "td",
      { className: `number ${rankGain > 0 ? "up" : rankGain < 0 ? "down" : ""}` },
      changeLabel,
    ),
  );
}

/**
 * Wrap `operation` so that one call runs at a time, however fast a slider is dragged. Calls made
 * meanwhile are coalesced into one rerun.
 */
function coalesceCalls(operation) {
  let isRunning = false;
  let isRerunPending = false;
  return async function runCoalesced() {
    if (isRunning) {
      isRerunPending = true;
      return;
    }
    isRunning = true;
    await operation();
    isRunning = false;
    if (isRerunPending) {
      isRerunPending = false;
      runCoalesced();
    }
  };
}

const previewRanks = coalesceCalls(
  createLatestOnlyLoader(
    () => requestApi(`${weightsUrl}preview/`, readRankingConfig()),
    (preview) => {
      const { moved: movedCount, open: openCount } = preview;
      getElement("moved").className = "muted";
      getElement("moved").textContent = !openCount
        ? "There are no open potholes to rank yet."
        : `The weights would move ${movedCount.toLocaleString()} of the ${openCount.toLocaleString()} potholes now open.`;
      for (const name of ["top", "up", "down"]) {
        getElement(name).hidden = !preview[name].length;
        getElement(name)
          .querySelector("tbody")
          .replaceChildren(...preview[name].map(buildRankChangeRow));
      }
    },
    (error) =>
      Object.assign(getElement("moved"), { className: "notice error", textContent: error.message }),
  ),
);

function renderListChanges({ added: addedCount, removed: removedCount, complete: isComplete }) {
  const added = addedCount ? `Up to ${addedCount.toLocaleString()}` : "No";
  const noun = addedCount === 1 ? "pothole" : "potholes";
  const removed = removedCount ? removedCount.toLocaleString() : "none";
  const caveat = isComplete ? "" : " Older detections, which are not previewed, may change more.";
  Object.assign(getElement("list-changes"), {
    hidden: !addedCount && !removedCount && isComplete,
    textContent: `${added} ${noun} would join the list, and ${removed} would leave it.${caveat}`,
  });
}

const previewEnsemble = coalesceCalls(
  createLatestOnlyLoader(
    () => requestApi(`${weightsUrl}preview-ensemble/`, readEnsembleConfig()),
    (metrics) => {
      renderListChanges(metrics.list_changes);
      for (const cell of getElement("tallies").querySelectorAll("[data-tally]")) {
        const [configName, metricName] = cell.dataset.tally.split(" ");
        const value = metrics[configName][metricName];
        cell.textContent =
          metricName === "precision"
            ? formatPercent(value)
            : `${value} of ${metrics.of[metricName]}`;
      }
    },
  ),
);

const comparePairs = createLatestOnlyLoader(
  () => {
    const comparisons = comparisonInputs
      .filter((comparisonInput) => !comparisonInput.closest("label").hidden)
      .map(({ dataset, value }) => ({
        ...dataset,
        times: value < 0 ? -1 / value : Number(value),
      }));
    return requestApi(`${weightsUrl}pairwise/`, { comparisons });
  },
  ({ weights, consistency_ratio: consistencyRatio, consistent: isConsistent }) => {
    const explanation = isConsistent
      ? "the answers agree well enough."
      : "above 0.10, so some answers contradict each other.";
    getElement("consistency").className = `notice ${isConsistent ? "success" : "warning"}`;
    getElement("consistency").textContent =
      `Consistency ratio ${consistencyRatio.toFixed(2)}: ${explanation}`;
    for (const slider of weightSliders) slider.value = 100 * (weights[slider.dataset.weight] ?? 0);
    renderValues();
    previewRanks();
  },
);

function renderValues() {
  const isCompared = (key) => form.querySelector(`[data-compare="${key}"]`).checked;
  for (const comparisonInput of comparisonInputs)
    comparisonInput.closest("label").hidden =
      !isCompared(comparisonInput.dataset.first) || !isCompared(comparisonInput.dataset.second);
  const totalWeight = weightSliders.reduce((sum, { value }) => sum + Number(value), 0);
  for (const slider of form.querySelectorAll("[type=range]")) {
    const text = slider.dataset.weight
      ? formatPercent(slider.value / totalWeight)
      : Number(slider.value).toFixed(2);
    slider.ariaValueText = slider.nextElementSibling.textContent = text;
  }
  for (const row of form.querySelectorAll("[data-bounds]")) {
    for (const boundInput of row.querySelectorAll("[type=number]"))
      boundInput.disabled = !row.querySelector(":checked");
  }
}

form.addEventListener("input", ({ target }) => {
  renderValues();
  if (target.closest("#pairwise")) comparePairs();
  else if (target.closest("#ensemble")) previewEnsemble();
  else if (target.name !== "name") previewRanks();
});

const saveConfig = (url, body) =>
  runExclusively(form, async () => {
    const { job: jobId } = await requestApi(url, body);
    if (jobId) location.href = jobsUrl.replace("/0/", `/${jobId}/`);
    else location.reload();
  }).catch((error) => showToast(error.message, "error"));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  saveConfig(weightsUrl, {
    name: form.elements.name.value,
    ...readRankingConfig(),
    ...readEnsembleConfig(),
  });
});
for (const button of document.querySelectorAll("[data-restore]")) {
  button.addEventListener("click", () => saveConfig(button.dataset.restore, {}));
}

// The Accuracy page links here with a suggested α. The range input clamps it to its limits.
const requestedAlpha = Number(new URLSearchParams(location.search).get("alpha"));
if (requestedAlpha > 0) form.elements.alpha.value = requestedAlpha;

renderValues();
previewRanks();
previewEnsemble();
