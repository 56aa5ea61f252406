// Draws the imported roads and wards below every map, so that maps are usable without tiles.
import { addViewSource, linkAttribution } from "../potholes/map.js";

const FONT_STACK = ["Arial", "Liberation Sans", "sans-serif"];
const ROUND_LINE_LAYOUT = { "line-join": "round", "line-cap": "round" };

const buildWidthExpression = (extraWidthPx) => [
  "interpolate",
  ["exponential", 1.6],
  ["zoom"],
  ...[
    [10, 0.15],
    [14, 0.6],
    [18, 3],
  ].flatMap(([zoom, scale]) => [
    zoom,
    ["+", extraWidthPx, ["*", scale, ["+", 2, ["min", 7, ["get", "importance"]]]]],
  ]),
];

export function addRoads(map, hasTiles) {
  addViewSource(map, "roads", "/api/v1/roads/", undefined, ({ features, credit: attribution }) => {
    const container = map.getContainer();
    container.dataset.roads = features.length;
    if (attribution && !container.textContent.includes(attribution)) {
      const customAttribution = linkAttribution(attribution);
      map.addControl(new maplibregl.AttributionControl({ compact: false, customAttribution }));
    }
  });
  const addLayer = (id, type, filter, paint, layout) =>
    map.addLayer({ id, type, source: "roads", filter, paint, layout });
  const roadFilter = ["has", "importance"];
  const wardFilter = ["has", "ward"];
  const opacity = hasTiles ? 0.45 : 1;
  addLayer(
    "road-edges",
    "line",
    roadFilter,
    { "line-color": "#b4bdc7", "line-width": buildWidthExpression(1.5), "line-opacity": opacity },
    ROUND_LINE_LAYOUT,
  );
  addLayer(
    "roads",
    "line",
    roadFilter,
    {
      "line-color": ["step", ["get", "importance"], "#fff", 4, "#fdf3d0"],
      "line-width": buildWidthExpression(0),
      "line-opacity": opacity,
    },
    ROUND_LINE_LAYOUT,
  );
  addLayer(
    "wards",
    "line",
    wardFilter,
    { "line-color": "#7b5fa8", "line-width": 1.5, "line-dasharray": [4, 2] },
    {},
  );
  const addLabelLayer = (id, filter, propertyName, color, layout) =>
    addLayer(
      id,
      "symbol",
      filter,
      { "text-color": color, "text-halo-color": "#fff", "text-halo-width": 1.5 },
      { "text-field": ["get", propertyName], "text-font": FONT_STACK, "text-size": 12, ...layout },
    );
  addLabelLayer(
    "ward-names",
    ["all", wardFilter, ["==", ["geometry-type"], "Point"]],
    "ward",
    "#5d418c",
    { "text-transform": "uppercase", "text-allow-overlap": true },
  );
  if (!hasTiles)
    addLabelLayer("road-names", ["has", "name"], "name", "#414c59", {
      "symbol-placement": "line",
      "text-offset": [0, -1],
    });
}
