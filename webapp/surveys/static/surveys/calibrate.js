// Camera calibration: posts the lines drawn on a frame, and shows the returned extrinsics and grid.
import { requestApi, createLatestOnlyLoader, runExclusively } from "../potholes/requests.js";
import { createFramePicker } from "./frames.js";
import { setNotice } from "./notices.js";

const FRAME_WIDTH_PX = 1280;
const form = document.getElementById("calibration");
const svg = document.getElementById("drawing");
const gridGroup = document.getElementById("grid");
const errorNotice = document.getElementById("problem");
const resultNotice = document.getElementById("found");
const fields = form.elements;
const handles = [...svg.querySelectorAll("[data-point]")];
let frameHeightPx = 720;
let camera = null;
// The lines' default positions are arbitrary, so calibration waits until both have been moved.
const unadjustedLineNames = new Set(["left_edge", "right_edge"]);

// Coordinates are fractions of the frame size, so they stay valid when another video is selected.
const normalizedPoints = {
  left_edge: [
    [0.2, 0.85],
    [0.41, 0.52],
  ],
  right_edge: [
    [0.8, 0.85],
    [0.59, 0.52],
  ],
  horizon: [
    [0.12, 0.38],
    [0.88, 0.38],
  ],
  bonnet: [[0.5, 0.95]],
};
const getPixelPoints = (name) =>
  normalizedPoints[name].map(([x, y]) => [x * FRAME_WIDTH_PX, y * frameHeightPx]);

function createSvgElement(tagName, attributes, text = "") {
  const element = document.createElementNS(svg.namespaceURI, tagName);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function drawMarks() {
  for (const name of Object.keys(normalizedPoints)) {
    const group = document.getElementById(name);
    const endpoints = getPixelPoints(name);
    const [[x1, y1], [x2, y2] = [x1 + 1, y1]] = endpoints;
    const extensionFactor = (2 * FRAME_WIDTH_PX) / (Math.hypot(x2 - x1, y2 - y1) || 1);
    const dx = (x2 - x1) * extensionFactor;
    const dy = (y2 - y1) * extensionFactor;
    group.querySelector("path").setAttribute("d", `M${x1 - dx} ${y1 - dy}L${x1 + dx} ${y1 + dy}`);
    group.querySelectorAll("[data-point]").forEach((handle, index) => {
      handle.setAttribute("transform", `translate(${endpoints[index]})`);
    });
    group.style.display = fields[name]?.checked === false ? "none" : "";
  }
}

function drawGrid(lines) {
  let lastLabelY = Infinity;
  gridGroup.replaceChildren();
  for (const line of lines) {
    gridGroup.append(createSvgElement("polyline", { points: line.pixels.join(" ") }));
    const [x, y] = line.pixels.at(-1);
    if (line.across && y < lastLabelY - 26) {
      gridGroup.append(
        createSvgElement(
          "text",
          { x: Math.min(x + 6, FRAME_WIDTH_PX - 62), y },
          `${Math.round(line.metres / fields.width.dataset.metres)} ${fields.width.dataset.unit}`,
        ),
      );
      lastLabelY = y;
    }
  }
}

function requestCalibration() {
  const lens = fields.lens.selectedOptions[0].dataset;
  return requestApi(`${form.dataset.cameras}calibrate/`, {
    hfov_deg: lens.hfov,
    barrel: lens.barrel,
    grid_spacing_m: gridGroup.dataset.spacing,
    marks: {
      width: FRAME_WIDTH_PX,
      height: frameHeightPx,
      left_edge: getPixelPoints("left_edge"),
      right_edge: getPixelPoints("right_edge"),
      horizon: fields.horizon.checked ? getPixelPoints("horizon") : null,
      bonnet_y: fields.bonnet.checked ? getPixelPoints("bonnet")[0][1] : null,
    },
    lanes: {
      width_m: fields.width.value * fields.width.dataset.metres,
      driving_side: fields.side.value,
      count: fields.count.value,
      position: fields.position.value,
    },
  });
}

function renderCalibration(result) {
  camera = result.camera;
  fields.save.disabled = !camera;
  drawGrid(result.grid ?? []);
  setNotice(errorNotice, result.message ?? "");
  const heightLabel = camera && (camera.height_m / fields.width.dataset.metres).toFixed(2);
  const pitchLabel =
    camera && `${Math.abs(camera.pitch_deg).toFixed(1)}° ${camera.pitch_deg < 0 ? "up" : "down"}`;
  setNotice(
    resultNotice,
    camera
      ? `The camera is ${heightLabel} ${fields.width.dataset.unit} above the road and points ${pitchLabel}.`
      : "",
  );
}

const previewCalibration = createLatestOnlyLoader(
  requestCalibration,
  renderCalibration,
  renderCalibration,
);
let debounceTimer;
function handleChange() {
  drawMarks();
  fields.save.disabled = true;
  clearTimeout(debounceTimer);
  if (!unadjustedLineNames.size) debounceTimer = setTimeout(previewCalibration, 40);
}

for (const handle of handles) {
  const point = normalizedPoints[handle.parentNode.id][handle.dataset.point];
  const moveHandle = (...fractions) => {
    point.splice(0, 2, ...fractions.map((fraction) => Math.min(1, Math.max(0, fraction))));
    unadjustedLineNames.delete(handle.parentNode.id);
    handleChange();
  };
  handle.addEventListener("pointerdown", (event) => handle.setPointerCapture(event.pointerId));
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const bounds = svg.getBoundingClientRect();
    moveHandle(
      (event.clientX - bounds.left) / bounds.width,
      (event.clientY - bounds.top) / bounds.height,
    );
  });
  handle.addEventListener("keydown", (event) => {
    const directionsByKey = {
      ArrowLeft: [-1, 0],
      ArrowRight: [1, 0],
      ArrowUp: [0, -1],
      ArrowDown: [0, 1],
    };
    if (!directionsByKey[event.key]) return;
    event.preventDefault();
    const [dx, dy] = directionsByKey[event.key].map((step) => step * (event.shiftKey ? 20 : 2));
    moveHandle(point[0] + dx / FRAME_WIDTH_PX, point[1] + dy / frameHeightPx);
  });
}
// Keep the handles at touch-target size, whatever the frame's displayed size.
new ResizeObserver(() => {
  svg.style.setProperty("--zoom", FRAME_WIDTH_PX / svg.clientWidth);
}).observe(svg);

// The name selects the profile that is written, so a new name never changes an existing one.
const profiles = JSON.parse(document.getElementById("cameras").textContent);
const findNamedProfile = () => profiles.find(({ name }) => name === fields.name.value.trim());

function describeSave() {
  const namedProfile = findNamedProfile();
  if (!namedProfile) {
    const surveyProfile = profiles.find(({ id }) => String(id) === form.dataset.profile);
    return `Saving adds a new camera.${surveyProfile ? ` “${surveyProfile.name}” stays as it is.` : ""}`;
  }
  const count = namedProfile.other_survey_count;
  const usage = count === 1 ? "1 other survey uses it" : `${count} other surveys use it`;
  const advice = ` ${usage}, and would get them if processed again. If the camera was moved, give a new name.`;
  return `Saving replaces the figures of “${namedProfile.name}”.${count ? advice : ""}`;
}

function showConsequence() {
  document.getElementById("consequence").textContent = describeSave();
}
showConsequence();

form.addEventListener("input", (event) =>
  event.target.name === "name" ? showConsequence() : handleChange(),
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { cameras: camerasUrl, survey: surveyUrl, page: surveyPageUrl } = form.dataset;
  runExclusively(form, async () => {
    const values = { ...camera, name: fields.name.value };
    const namedProfile = findNamedProfile();
    const savedProfile = await (namedProfile
      ? requestApi(`${camerasUrl}${namedProfile.id}/`, values, "PATCH")
      : requestApi(camerasUrl, values));
    if (!namedProfile) profiles.push({ ...savedProfile, other_survey_count: 0 });
    await requestApi(surveyUrl, { camera_profile: savedProfile.id }, "PATCH");
    if (fields.again.checked) await requestApi(`${surveyUrl}start/`, {});
    location.assign(surveyPageUrl);
  }).catch((error) => setNotice(errorNotice, error.message));
});

createFramePicker(
  (image) => {
    frameHeightPx = Math.round((FRAME_WIDTH_PX * image.naturalHeight) / image.naturalWidth);
    svg.setAttribute("viewBox", `0 0 ${FRAME_WIDTH_PX} ${frameHeightPx}`);
    svg.querySelector("image").setAttribute("href", image.src);
    setNotice(errorNotice, "");
    handleChange();
  },
  (message) => setNotice(errorNotice, message),
);
