// Shared map setup. A page that imports this module needs {% map_head %} in its head.
import { sharedLayerInitializers } from "./map-layers.js";
import { requestApi, createLatestOnlyLoader } from "./requests.js";

export const mapSettings = JSON.parse(document.getElementById("map-settings").textContent);
export const EMPTY_FEATURE_COLLECTION = { type: "FeatureCollection", features: [] };
// The padding keeps fitted features clear of the map controls.
const FIT_PADDING_PX = { top: 45, bottom: 45, left: 70, right: 70 };
const TEXT_COLOR = "#1d2733";
const FONT_STACK = ["Arial Bold", "Liberation Sans Bold", "sans-serif"];
const buildSeverityExpression = (high, medium, low, fallback, inspect = medium) => [
  "match",
  ["get", "severity"],
  "H",
  high,
  "M",
  medium,
  "L",
  low,
  "inspect",
  inspect,
  fallback,
];

/** Link OpenStreetMap's name to its licence, unless `attribution` has its own links. */
export function linkAttribution(attribution) {
  if (attribution.includes("<a ")) return attribution;
  return attribution.replace(
    "OpenStreetMap",
    '<a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noopener">$&</a>',
  );
}

function buildStyle() {
  const layers = [{ id: "ground", type: "background", paint: { "background-color": "#e9edf0" } }];
  if (!mapSettings.tiles) return { version: 8, sources: {}, layers };
  const tileSource = {
    type: "raster",
    tiles: [mapSettings.tiles],
    tileSize: 256,
    maxzoom: 19,
    attribution: linkAttribution(mapSettings.attribution),
  };
  const tilePaint = { "raster-saturation": -0.55, "raster-fade-duration": 0 };
  return {
    version: 8,
    sources: { tiles: tileSource },
    layers: [...layers, { id: "tiles", type: "raster", source: "tiles", paint: tilePaint }],
  };
}

export function fitExtent(map, extent) {
  if (extent) map.fitBounds(extent, { padding: FIT_PADDING_PX, maxZoom: 18, animate: false });
}

/** Create a MapLibre map. Resolve to it once it accepts layers, or to null without WebGL2. */
export async function createMap(container, { extent, ...options } = {}) {
  let map;
  try {
    map = new maplibregl.Map({
      container,
      style: buildStyle(),
      maxZoom: 22,
      dragRotate: false,
      touchPitch: false,
      renderWorldCopies: false,
      fadeDuration: 0,
      attributionControl: { compact: false },
      ...options,
    });
  } catch {
    container.classList.add("unavailable");
    container.textContent =
      "This browser can't draw the map, which needs WebGL2. Everything else works.";
    return null;
  }
  map.touchZoomRotate.disableRotation();
  map.addControl(new maplibregl.NavigationControl({ showCompass: false }));
  map.addControl(
    new maplibregl.ScaleControl({ unit: container.dataset.imperial ? "imperial" : "metric" }),
  );
  map.on("error", (event) => {
    if (event.sourceId !== "tiles") console.warn(event.error);
  });
  fitExtent(map, extent);
  // The "load" event is unsuitable: it waits for tiles, and the tile server may be unreachable.
  await map.once("style.load");
  container.map = map;
  for (const initializeLayers of sharedLayerInitializers) initializeLayers(map);
  return map;
}

/**
 * Add a GeoJSON source that reloads from `url` when the viewport changes, and return its reload
 * function. `getQuery` returns the filters as a query string.
 */
export function addViewSource(map, sourceId, url, getQuery = () => "", onLoad = () => {}) {
  map.addSource(sourceId, { type: "geojson", data: EMPTY_FEATURE_COLLECTION });
  const reloadSource = createLatestOnlyLoader(
    () =>
      requestApi(
        `${url}?${getQuery()}&box=${map.getBounds().toArray().flat()}&zoom=${map.getZoom()}`,
      ),
    (geojson) => {
      map.getSource(sourceId).setData(geojson);
      onLoad(geojson);
    },
  );
  map.on("moveend", () => reloadSource());
  reloadSource();
  return reloadSource;
}

/** Add a layer of the surveys' GPS tracks, and return its reload function. */
export function addTracks(map, getQuery = () => "", onLoad = () => {}) {
  map.addSource("tracks", { type: "geojson", data: EMPTY_FEATURE_COLLECTION });
  map.addLayer({
    id: "tracks",
    type: "line",
    source: "tracks",
    layout: { "line-join": "round", "line-cap": "round" },
    paint: {
      "line-color": "#5f87b3",
      "line-opacity": 0.6,
      "line-width": ["interpolate", ["linear"], ["zoom"], 11, 1.5, 19, 6],
    },
  });
  const reloadTracks = createLatestOnlyLoader(
    () => requestApi(`${mapSettings.tracks}?${getQuery()}`),
    (trackGeometry) => {
      map.getSource("tracks").setData(trackGeometry);
      onLoad(trackGeometry.coordinates.flat());
    },
  );
  reloadTracks();
  return reloadTracks;
}

export const computeExtent = (points) =>
  points.length
    ? points.reduce((bounds, point) => bounds.extend(point), new maplibregl.LngLatBounds())
    : null;

/** Add potholes as clusters, or as pins with number and rank. Return { reload, highlight }. */
export function addPins(map, getQuery = () => "", onClick = null) {
  const reloadPins = addViewSource(map, "potholes", mapSettings.pins, getQuery, ({ features }) => {
    const { dataset } = map.getContainer();
    dataset.pins = JSON.stringify(features.flatMap(({ properties }) => properties.id ?? []));
    dataset.ready = "";
  });
  const addLayer = (id, type, filter, paint, layout = {}) =>
    map.addLayer({ id, type, source: "potholes", filter, paint, layout });
  const pinFilter = ["has", "id"];
  const clusterFilter = ["has", "count"];
  const isClosedExpression = ["!", ["to-boolean", ["get", "rank"]]];
  const rankExpression = ["coalesce", ["get", "rank"], 1e9];
  const radiusExpression = [
    "interpolate",
    ["linear"],
    ["zoom"],
    12,
    buildSeverityExpression(7, 5.5, 4, 3),
    16,
    buildSeverityExpression(12, 10, 8, 6),
  ];
  addLayer("clusters", "circle", clusterFilter, {
    "circle-color": "#fff",
    "circle-radius": ["interpolate", ["linear"], ["ln", ["get", "count"]], 0, 11, 9, 25],
    "circle-stroke-width": 3,
    "circle-stroke-color": ["case", [">", ["get", "pressing"], 0], "#b3261e", "#66727f"],
  });
  addLayer(
    "cluster-counts",
    "symbol",
    clusterFilter,
    { "text-color": TEXT_COLOR },
    {
      "text-field": ["number-format", ["get", "count"], {}],
      "text-font": FONT_STACK,
      "text-size": 12,
      "text-allow-overlap": true,
    },
  );
  addLayer("chosen", "circle", false, {
    "circle-radius": 21,
    "circle-color": "#2f86dd44",
    "circle-stroke-color": "#17599c",
    "circle-stroke-width": 2.5,
  });
  addLayer(
    "pins",
    "circle",
    pinFilter,
    {
      "circle-radius": radiusExpression,
      "circle-color": [
        "case",
        isClosedExpression,
        "#fff",
        buildSeverityExpression("#b3261e", "#f0a020", "#2a6fb8", "#66727f", "#7a4bb0"),
      ],
      "circle-stroke-color": [
        "case",
        ["get", "overdue"],
        TEXT_COLOR,
        isClosedExpression,
        "#66727f",
        "#fff",
      ],
      "circle-stroke-width": ["case", ["get", "overdue"], 2.5, 1.5],
    },
    { "circle-sort-key": ["-", rankExpression] },
  );
  addLayer(
    "labels",
    "symbol",
    pinFilter,
    { "text-color": TEXT_COLOR, "text-halo-color": "#fff", "text-halo-width": 1.5 },
    {
      "text-field": [
        "format",
        ["concat", "No. ", ["get", "id"]],
        {},
        ["case", isClosedExpression, "", ["concat", "  rank ", ["get", "rank"]]],
        { "font-scale": 0.85, "text-color": "#566271" },
      ],
      "text-font": FONT_STACK,
      "text-size": 13,
      "text-max-width": 20,
      "text-variable-anchor": ["left", "right", "top", "bottom"],
      "text-radial-offset": 1.15,
      "symbol-sort-key": rankExpression,
    },
  );
  map.setLayerZoomRange("labels", 14.8, 24);

  map.on("click", "clusters", ({ lngLat }) =>
    map.easeTo({ center: lngLat, zoom: map.getZoom() + 2 }),
  );
  if (onClick) {
    map.on("click", "pins", ({ features: [topFeature] }) =>
      onClick(topFeature.properties.id, topFeature.geometry.coordinates),
    );
    map.on("mouseenter", ["pins", "clusters"], () => map.getContainer().classList.add("pointing"));
    map.on("mouseleave", ["pins", "clusters"], () =>
      map.getContainer().classList.remove("pointing"),
    );
  }
  return {
    reload: reloadPins,
    highlight: (ids) => map.setFilter("chosen", ["in", ["get", "id"], ["literal", ids]]),
  };
}
