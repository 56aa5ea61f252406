// A pothole's image viewer: selects a view, toggles the polygon, and plays the video at that frame.
import { showToast } from "./requests.js";

export function showView(viewer, index) {
  const views = [...viewer.querySelectorAll(".view")];
  const visibleIndex = (index + views.length) % views.length;
  views.forEach((view, viewIndex) => view.toggleAttribute("hidden", viewIndex !== visibleIndex));
  viewer
    .querySelectorAll("[data-view]")
    .forEach((button, viewIndex) => (button.ariaPressed = viewIndex === visibleIndex));
  viewer.dataset.shown = visibleIndex;
  stopVideo(viewer);
  const playButton = viewer.querySelector("[data-play]");
  if (playButton) playButton.disabled = !views[visibleIndex].dataset.video;
}

export const getCurrentView = (viewer) => viewer.querySelector(".view:not([hidden])");

function stopVideo(viewer) {
  const video = viewer.querySelector("video");
  video?.removeAttribute("src");
  video?.load();
  video?.remove();
  return video;
}

function toggleVideo(viewer) {
  if (stopVideo(viewer)) return;
  const video = Object.assign(document.createElement("video"), {
    controls: true,
    autoplay: true,
    muted: true,
    playsInline: true,
  });
  video.src = getCurrentView(viewer).dataset.video;
  video.addEventListener("error", () => {
    if (!video.isConnected) return;
    stopVideo(viewer);
    showToast("This browser can't play that video's format.", "warning");
  });
  viewer.querySelector(".stage").append(video);
}

document.addEventListener("click", ({ target }) => {
  const viewer = target.closest(".viewer");
  const button = target.closest("button");
  if (!viewer || !button) return;
  if ("view" in button.dataset) showView(viewer, Number(button.dataset.view));
  if ("play" in button.dataset) toggleVideo(viewer);
  if ("bare" in button.dataset) button.ariaPressed = viewer.classList.toggle("bare");
});
