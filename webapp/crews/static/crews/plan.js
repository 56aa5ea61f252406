// Draws each crew's route. Clicking a stop or an unscheduled pothole focuses its table row.
import { computeExtent, mapSettings } from "../potholes/map.js";
import { readJsonScript, initializeMap } from "../roads/map-init.js";

const { depot, routes, leftOut: unscheduledPotholes } = readJsonScript("drawing");
const createFeature = (type, coordinates, properties) => ({
  type: "Feature",
  geometry: { type, coordinates },
  properties,
});
const legFeatures = routes.flatMap(({ colour: color, legs }) =>
  legs.map(({ path, estimated }) =>
    createFeature("LineString", path, { colour: color, estimated }),
  ),
);
const unscheduledFeatures = unscheduledPotholes.map(
  ([potholeId, longitude, latitude, isHighPriority]) =>
    createFeature("Point", [longitude, latitude], { pothole: potholeId, pressing: isHighPriority }),
);
const extentPoints = [
  depot,
  ...legFeatures.flatMap(({ geometry }) => geometry.coordinates),
  ...(legFeatures.length ? [] : unscheduledFeatures.map(({ geometry }) => geometry.coordinates)),
];
const map = await initializeMap({ extent: computeExtent(extentPoints) });

if (map) {
  for (const [sourceId, features] of Object.entries({
    legs: legFeatures,
    left: unscheduledFeatures,
  })) {
    map.addSource(sourceId, { type: "geojson", data: { type: "FeatureCollection", features } });
  }
  const addLayer = (id, source, type, paint, options = {}) =>
    map.addLayer({ id, source, type, paint, ...options });
  // The line offset keeps both directions visible on a street that is driven both ways.
  const linePaint = {
    "line-color": ["get", "colour"],
    "line-width": 3,
    "line-offset": 2,
    "line-opacity": 0.85,
  };
  addLayer("driven", "legs", "line", linePaint, {
    filter: ["!", ["get", "estimated"]],
    layout: { "line-join": "round" },
  });
  addLayer(
    "estimated",
    "legs",
    "line",
    { ...linePaint, "line-dasharray": [2, 1.5] },
    { filter: ["get", "estimated"] },
  );
  addLayer("left", "left", "circle", {
    "circle-radius": ["case", ["get", "pressing"], 5, 3.5],
    "circle-color": ["case", ["get", "pressing"], "#b3261e", "#fff"],
    "circle-stroke-color": "#1d2733",
    "circle-stroke-width": 1.5,
  });
  const addMarker = (lonLat, properties, anchor = "center") => {
    const element = document.createElement("div");
    new maplibregl.Marker({ element, anchor }).setLngLat(lonLat).addTo(map);
    element.classList.add(properties.kind);
    return Object.assign(element, {
      textContent: properties.text,
      role: "img",
      ariaLabel: properties.label,
    });
  };
  const goToPothole = (potholeId) => {
    const row = document.getElementById(`pothole-${potholeId}`);
    if (row) row.focus();
    else location.href = `${mapSettings.list}${potholeId}/`;
  };
  addMarker(depot, { kind: "depot", text: "Depot", label: "Depot" }, "bottom");
  for (const { colour: color, stops } of routes) {
    stops.forEach(({ place: lonLat, pothole: potholeId }, index) => {
      const markerElement = addMarker(lonLat, {
        kind: "number-disc",
        text: index + 1,
        label: `Stop ${index + 1}`,
      });
      markerElement.style.setProperty("--crew", color);
      markerElement.addEventListener("click", (event) => {
        event.stopPropagation();
        goToPothole(potholeId);
      });
    });
  }

  const container = map.getContainer();
  map.on("mouseenter", "left", () => container.classList.add("pointing"));
  map.on("mouseleave", "left", () => container.classList.remove("pointing"));
  map.on("click", "left", ({ features: [{ properties }] }) => goToPothole(properties.pothole));
  container.dataset.ready = "";
}
