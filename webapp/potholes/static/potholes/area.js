// A map tool for drawing a polygonal area, one vertex per click.
import { EMPTY_FEATURE_COLLECTION } from "./map.js";

/**
 * Add the tool to `map`. `field` holds the vertices as text, and fires "change" when the area is
 * finished or cleared.
 */
export function createAreaTool(map, button, field) {
  let vertices = null;
  map.addSource("area", { type: "geojson", data: EMPTY_FEATURE_COLLECTION });
  map.addLayer({
    id: "area",
    type: "line",
    source: "area",
    paint: { "line-color": "#17599c", "line-width": 2.5, "line-dasharray": [2, 1] },
  });
  map.addLayer({
    id: "area-corners",
    type: "circle",
    source: "area",
    paint: { "circle-color": "#17599c", "circle-radius": 4 },
  });

  function renderArea() {
    const savedVertices = field.value
      .split(",")
      .map(Number)
      .flatMap((coordinate, index, coordinates) =>
        index % 2 ? [[coordinates[index - 1], coordinate]] : [],
      );
    const ring = vertices ?? savedVertices;
    map
      .getSource("area")
      .setData(
        ring.length
          ? { type: "LineString", coordinates: [...ring, ring[0]] }
          : EMPTY_FEATURE_COLLECTION,
      );
    map.getContainer().classList.toggle("drawing", Boolean(vertices));
    if (!vertices) button.textContent = field.value ? "Clear the area" : "Draw an area";
    else
      button.textContent = vertices.length < 3 ? "Click its corners (cancel)" : "Finish the area";
  }
  function commitArea(text) {
    vertices = null;
    field.value = text;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
  button.hidden = false;
  button.addEventListener("click", () => {
    if (vertices)
      commitArea(
        vertices.length < 3
          ? ""
          : vertices
              .flat()
              .map((coordinate) => coordinate.toFixed(6))
              .join(","),
      );
    else if (field.value) commitArea("");
    else vertices = [];
    renderArea();
  });
  map.on("click", ({ lngLat }) => {
    if (!vertices) return;
    vertices.push(lngLat.toArray());
    renderArea();
  });
  renderArea();
  return { isDrawing: () => Boolean(vertices) };
}
