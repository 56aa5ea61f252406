// The coverage map. Its four road states differ in line width and dash pattern as well as color.
import { createElement } from "../dom.js";
import { addViewSource, fitExtent } from "../potholes/map.js";
import { initializeMap } from "./map-init.js";

const STYLES_BY_STATE = {
  never: { width: 1.5, color: "#66727f", label: "Never driven" },
  unusable: { width: 4, color: "#c77800", label: "Driven, but unusable", dash: [1, 0.7] },
  clear: { width: 4.5, color: "#1f8a70", label: "Surveyed, no open pothole detected" },
  potholes: { width: 9, color: "#b3261e", label: "Surveyed, with potholes" },
};
const HALOS_BY_INSPECTION_STATE = {
  due: { "line-color": "#f5cf5e", "line-dasharray": [1, 0.6] },
  overdue: { "line-color": "#b48be0" },
};
const {
  inspections: inspectionsUrl,
  url: coverageUrl,
  since: sinceDate,
  record: historyUrl,
} = document.getElementById("coverage").dataset;
const formatDate = (isoDate) =>
  new Date(`${isoDate}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" });

function buildPopupContent({ name, state, date }, { lng, lat }) {
  const stateLabel =
    state === "never" && sinceDate
      ? `Not driven since ${formatDate(sinceDate)}`
      : STYLES_BY_STATE[state].label;
  const body = createElement("div");
  body.append(
    createElement("b", { textContent: name ?? "" }),
    createElement("div", { textContent: stateLabel }),
    createElement("div", {
      textContent: date ? `Last on ${formatDate(date)}` : "",
      className: "muted",
    }),
    createElement("a", {
      textContent: "The record of this place",
      href: `${historyUrl}?latitude=${lat.toFixed(6)}&longitude=${lng.toFixed(6)}`,
    }),
  );
  const wrapper = createElement("div", { className: "popup" });
  wrapper.append(body);
  return wrapper;
}

/** Draw a halo below the streets that are due or overdue for inspection. */
function addInspectionHalos(map) {
  addViewSource(map, "inspections", inspectionsUrl, undefined, ({ features }) => {
    const states = features.map(({ properties }) => properties.state);
    map.getContainer().dataset.inspections = states.sort().join(" ");
  });
  for (const [state, paint] of Object.entries(HALOS_BY_INSPECTION_STATE)) {
    map.addLayer(
      {
        id: state,
        type: "line",
        source: "inspections",
        filter: ["==", ["get", "state"], state],
        paint: { ...paint, "line-width": ["interpolate", ["linear"], ["zoom"], 11, 5, 15, 16, 19, 26] },
      },
      "ward-names",
    );
  }
}

const map = await initializeMap();
if (map) {
  const container = map.getContainer();
  if (inspectionsUrl) addInspectionHalos(map);
  addViewSource(
    map,
    "coverage",
    coverageUrl,
    () => `since=${sinceDate}`,
    ({ features }) => {
      container.dataset.states = [...new Set(features.map(({ properties }) => properties.state))]
        .sort()
        .join(" ");
    },
  );
  for (const [state, { width, color, dash: dashArray }] of Object.entries(STYLES_BY_STATE)) {
    map.addLayer(
      {
        id: state,
        type: "line",
        source: "coverage",
        filter: ["==", ["get", "state"], state],
        layout: { "line-join": "round", "line-cap": dashArray ? "butt" : "round" },
        paint: {
          "line-color": color,
          "line-width": [
            "interpolate",
            ["linear"],
            ["zoom"],
            11,
            width / 2,
            15,
            width,
            19,
            width * 1.5,
          ],
          ...(dashArray && { "line-dasharray": dashArray }),
        },
      },
      "ward-names",
    );
  }
  const findFeatureAt = ({ x, y }) =>
    map.queryRenderedFeatures(
      [
        [x - 6, y - 6],
        [x + 6, y + 6],
      ],
      { layers: Object.keys(STYLES_BY_STATE) },
    )[0];
  map.on("mousemove", ({ point }) =>
    container.classList.toggle("pointing", Boolean(findFeatureAt(point))),
  );
  map.on("click", ({ point, lngLat }) => {
    const feature = findFeatureAt(point);
    if (feature)
      new maplibregl.Popup()
        .setLngLat(lngLat)
        .setDOMContent(buildPopupContent(feature.properties, lngLat))
        .addTo(map);
  });
  document.addEventListener("click", ({ target }) => {
    if (!target.dataset.extent) return;
    fitExtent(map, target.dataset.extent.split(",").map(Number));
    container.scrollIntoView({ block: "nearest" });
  });
}
