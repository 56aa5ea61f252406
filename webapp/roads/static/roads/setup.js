// Rejects files over the size limit before upload, and shows the imported layers on a map.
import { initializeMap } from "./map-init.js";

const form = document.getElementById("upload");
const { file: fileInput } = form.elements;
fileInput.addEventListener("change", () => {
  const totalBytes = [...fileInput.files].reduce((sum, file) => sum + file.size, 0);
  const maxBytes = Number(form.dataset.maxBytes);
  fileInput.setCustomValidity(
    totalBytes > maxBytes
      ? `That is over ${maxBytes / 1e6} MB. Cut it down to your own area first.`
      : "",
  );
  fileInput.reportValidity();
});
form.addEventListener("submit", ({ submitter }) => (submitter.textContent = "Uploading…"));
if (document.getElementById("map")) initializeMap();
