// A polygon editor on an SVG element whose user units are frame pixels.
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/**
 * Start editing the polygon in `svg`: a click adds a vertex, and a drag moves one. `field` holds
 * the vertices as JSON, and `onChange` receives the vertex count.
 */
export function createPolygonEditor(svg, field, onChange = () => {}) {
  const polygon = svg.querySelector("polygon");
  const handleGroup = svg.appendChild(document.createElementNS(SVG_NAMESPACE, "g"));
  const originalPoints = polygon.getAttribute("points");
  const listenerController = new AbortController();
  const addListener = (eventType, listener) =>
    svg.addEventListener(eventType, listener, { signal: listenerController.signal });
  let vertices = [];
  let draggedIndex = null;

  function renderPolygon() {
    polygon.setAttribute("points", vertices.join(" "));
    handleGroup.replaceChildren(
      ...vertices.map(([cx, cy], index) => {
        const handle = document.createElementNS(SVG_NAMESPACE, "circle");
        const attributes = { cx, cy, r: 6 / svg.getScreenCTM().a, "data-corner": index };
        for (const [name, value] of Object.entries(attributes)) handle.setAttribute(name, value);
        return handle;
      }),
    );
    field.value = JSON.stringify(vertices);
    onChange(vertices.length);
  }
  function computeFramePoint({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
    const viewBox = svg.viewBox.baseVal;
    const clampAndRound = (value, minimum, span) =>
      Math.round(Math.min(Math.max(value, minimum), minimum + span) * 10) / 10;
    return [
      clampAndRound(x, viewBox.x, viewBox.width),
      clampAndRound(y, viewBox.y, viewBox.height),
    ];
  }
  addListener("pointerdown", (event) => {
    draggedIndex = Number(
      event.target.dataset.corner ?? vertices.push(computeFramePoint(event)) - 1,
    );
    svg.setPointerCapture(event.pointerId);
    renderPolygon();
  });
  addListener("pointermove", (event) => {
    if (draggedIndex === null) return;
    vertices[draggedIndex] = computeFramePoint(event);
    renderPolygon();
  });
  addListener("lostpointercapture", () => (draggedIndex = null));
  svg.classList.add("drawing");
  renderPolygon();
  return {
    removeLastVertex() {
      vertices.pop();
      renderPolygon();
    },
    clear() {
      vertices = [];
      renderPolygon();
    },
    destroy() {
      listenerController.abort();
      handleGroup.remove();
      polygon.setAttribute("points", originalPoints);
      svg.classList.remove("drawing");
    },
  };
}
