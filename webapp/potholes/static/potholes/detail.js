// The pothole detail page: edits the polygon on the visible view.
import { createPolygonEditor } from "./outline.js";
import { getCurrentView } from "./viewer.js";

const form = document.getElementById("outline");
const viewer = document.querySelector(".viewer");
let polygonEditor = null;

form?.closest("details").addEventListener("toggle", ({ target }) => {
  polygonEditor?.destroy();
  polygonEditor = null;
  viewer.querySelector(".tools").inert = target.open;
  if (!target.open) return;
  const view = getCurrentView(viewer);
  viewer.classList.remove("bare");
  form.elements.picture.value = view.dataset.picture;
  const saveButton = form.querySelector(".primary");
  polygonEditor = createPolygonEditor(
    view.querySelector("svg"),
    form.elements.outline,
    (vertexCount) => (saveButton.disabled = vertexCount < 3),
  );
});
form
  ?.querySelector("[data-back]")
  .addEventListener("click", () => polygonEditor.removeLastVertex());

// The review queue links to a tool's panel by URL fragment.
const linkedPanel = document.getElementById(location.hash.slice(1))?.closest("details");
if (linkedPanel) linkedPanel.open = true;
