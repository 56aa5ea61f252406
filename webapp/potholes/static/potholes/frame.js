// Adds a missed pothole: the user selects a frame of a survey and draws a polygon on it.
import { createPolygonEditor } from "./outline.js";
import { createLatestOnlyLoader } from "./requests.js";

const surveySelect = document.getElementById("survey");
surveySelect?.addEventListener("change", () => surveySelect.form.submit());

const form = document.getElementById("missed");
if (form) {
  const svg = form.querySelector("svg");
  const { file: fileSelect, video_s: timeSlider, outline: polygonField } = form.elements;
  const saveButton = form.querySelector(".primary");
  const polygonEditor = createPolygonEditor(
    svg,
    polygonField,
    (vertexCount) => (saveButton.disabled = vertexCount < 3),
  );

  const loadFrame = createLatestOnlyLoader(
    async () => {
      polygonEditor.clear();
      svg.ariaBusy = "true";
      const image = new Image();
      const timeParams = timeSlider.closest("[hidden]") ? {} : { s: timeSlider.value };
      image.src = `${form.dataset.frame}?${new URLSearchParams({ file: fileSelect.value, ...timeParams })}`;
      await image
        .decode()
        .catch(() => Promise.reject(new Error("That frame can't be read. Try another.")));
      return image;
    },
    ({ src, naturalWidth, naturalHeight }) => {
      svg.setAttribute("viewBox", `0 0 ${naturalWidth} ${naturalHeight}`);
      svg.querySelector("image").setAttribute("href", src);
      form.elements.drawn_width.value = naturalWidth;
      svg.ariaBusy = null;
    },
  );
  const renderTime = () =>
    (form.querySelector("output").value = `${Number(timeSlider.value).toFixed(1)} s`);
  function openSelectedFile() {
    const { duration } = fileSelect.selectedOptions[0].dataset;
    form.querySelector(".timeline").hidden = !duration;
    Object.assign(timeSlider, { max: Math.max(0, (duration || 0) - 0.1), value: 0 });
    renderTime();
    loadFrame();
  }
  fileSelect.addEventListener("change", openSelectedFile);
  timeSlider.addEventListener("input", renderTime);
  timeSlider.addEventListener("change", () => loadFrame());
  form.addEventListener("click", ({ target }) => {
    if ("back" in target.dataset) polygonEditor.removeLastVertex();
    if (!target.dataset.step) return;
    timeSlider.value = Number(timeSlider.value) + Number(target.dataset.step);
    renderTime();
    loadFrame();
  });
  openSelectedFile();
}
