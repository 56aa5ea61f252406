// The frame picker of surveys/frame_picker.html. It loads one frame at a time, ending with
// the latest.
const FRAME_WIDTH_PX = 1280;

export function createFramePicker(onFrameLoad, onError) {
  const videos = JSON.parse(document.getElementById("videos").textContent);
  const videoSelect = document.getElementById("video");
  const timeSlider = document.getElementById("moment");
  const timeOutput = document.getElementById("clock");
  const getSelectedFrame = () => ({
    file: videos[videoSelect.selectedIndex].name,
    video_s: timeSlider.valueAsNumber,
  });
  const buildFrameUrl = () =>
    `${videos[videoSelect.selectedIndex].frames}&s=${timeSlider.value}&width=${FRAME_WIDTH_PX}`;
  let isLoading = false;

  async function loadFrame() {
    const deciseconds = Math.round(timeSlider.value * 10);
    timeOutput.value = `${Math.floor(deciseconds / 600)}:${((deciseconds % 600) / 10).toFixed(1).padStart(4, "0")}`;
    if (isLoading) return;
    isLoading = true;
    const image = new Image();
    const requestedUrl = buildFrameUrl();
    image.src = requestedUrl;
    await image.decode().then(
      () => onFrameLoad(image),
      () => onError("That frame can’t be read. Try another moment."),
    );
    isLoading = false;
    if (requestedUrl !== buildFrameUrl()) loadFrame();
  }

  function openSelectedVideo() {
    timeSlider.max = videos[videoSelect.selectedIndex].duration_s;
    timeSlider.value = timeSlider.max / 2;
    loadFrame();
  }

  videoSelect.addEventListener("change", openSelectedVideo);
  timeSlider.addEventListener("input", loadFrame);
  openSelectedVideo();
  return getSelectedFrame;
}
