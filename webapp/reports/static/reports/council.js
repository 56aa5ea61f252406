// The report's map: a circle per grid cell, whose area is proportional to its pothole count.
import { computeExtent } from "../potholes/map.js";
import { initializeMap, readJsonScript } from "../roads/map-init.js";

const MAX_RADIUS_PX = 11;
const cells = readJsonScript("cells");
const map = await initializeMap({ extent: computeExtent(cells.map((cell) => cell.slice(0, 2))) });
if (map) {
  const maxCount = Math.max(...cells.map(([, , repaired, backlog]) => repaired + backlog));
  const features = cells.map(([longitude, latitude, repaired, backlog]) => ({
    type: "Feature",
    geometry: { type: "Point", coordinates: [longitude, latitude] },
    properties: { total: repaired + backlog, backlog },
  }));
  map.addSource("cells", { type: "geojson", data: { type: "FeatureCollection", features } });
  // The backlog is drawn over the total, so the remaining ring is the repairs.
  for (const [key, color] of Object.entries({ total: "#6fc292", backlog: "#b3261e" })) {
    map.addLayer({
      id: key,
      type: "circle",
      source: "cells",
      paint: {
        "circle-color": color,
        "circle-radius": ["*", MAX_RADIUS_PX, ["sqrt", ["/", ["get", key], maxCount]]],
      },
    });
  }
  map.getContainer().dataset.cells = cells.length;
}
