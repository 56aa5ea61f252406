// Uploads the selected files with tus, `MAX_CONCURRENCY` at a time, then starts the survey.
import { requestApi } from "../potholes/requests.js";
import { initializeFilePicker } from "./file-picker.js";
import { setNotice } from "./notices.js";

const MAX_CONCURRENCY = 3;
const CHUNK_BYTES = 32 * 2 ** 20;
const RETRY_DELAYS_MS = [0, 1000, 2000, ...Array(2000).fill(4000)];

const form = document.getElementById("upload");
const getFormPart = (name) => form.querySelector(`[data-part=${name}]`);
const uploadsByKey = new Map();
let surveyId = form.dataset.survey;
let isUploading = false;

function formatBytes(bytes) {
  const exponent = Math.min(4, Math.floor(Math.log2(bytes || 1) / 10));
  const unit = ["bytes", "KB", "MB", "GB", "TB"][exponent];
  return `${(bytes / 1024 ** exponent).toFixed(exponent ? 1 : 0)} ${unit}`;
}
const sumUploadField = (key) =>
  [...uploadsByKey.values()].reduce((total, upload) => total + upload[key], 0);
const formatFileCount = () =>
  `${uploadsByKey.size.toLocaleString()} file${uploadsByKey.size === 1 ? "" : "s"}`;

function addFiles(files) {
  for (const { path, file } of files) {
    const key = `${file.size}|${file.lastModified}|${path}`;
    if (!uploadsByKey.has(key))
      uploadsByKey.set(key, { path, file, totalBytes: file.size, sentBytes: 0 });
  }
  const previewPaths = [...uploadsByKey.values()].slice(0, 4).map((upload) => upload.path);
  const ellipsis = uploadsByKey.size > previewPaths.length ? ", …" : "";
  getFormPart("chosen").textContent =
    `${formatFileCount()}, ${formatBytes(sumUploadField("totalBytes"))}: ${previewPaths.join(", ")}${ellipsis}`;
  getFormPart("go").disabled = isUploading || !uploadsByKey.size;
}

function renderProgress(startTimeMs) {
  const sentBytes = sumUploadField("sentBytes");
  const totalBytes = sumUploadField("totalBytes");
  Object.assign(getFormPart("bar"), { max: totalBytes || 1, value: sentBytes });
  const uploads = [...uploadsByKey.values()];
  const sessionBytes = uploads.reduce(
    (bytes, upload) => bytes + upload.sentBytes - (upload.initialOffset ?? upload.sentBytes),
    0,
  );
  const elapsedSeconds = (performance.now() - startTimeMs) / 1000;
  const remainingMinutes = Math.ceil(
    ((totalBytes - sentBytes) * elapsedSeconds) / sessionBytes / 60,
  );
  const remainingText =
    elapsedSeconds > 3 && sessionBytes ? `, about ${remainingMinutes} min left` : "";
  getFormPart("words").textContent = uploads.some((upload) => upload.isRetrying)
    ? "The server is not answering. The upload will go on by itself when it does."
    : `Sent ${formatBytes(sentBytes)} of ${formatBytes(totalBytes)}${remainingText}. Keep this page open.`;
}

function parseErrorMessage(response) {
  const jsonBody = response?.getHeader("Content-Type")?.includes("json") && response.getBody();
  return jsonBody ? JSON.parse(jsonBody).detail : "The server did not take it.";
}

/**
 * Compute the key by which an upload is resumed. It excludes the directory path, so that it does
 * not depend on how `file` was selected. It includes a checksum of 4 KiB of content, since front
 * and rear clips can have the same name, size and modification time.
 */
async function computeFingerprint(file) {
  const middleOffset = Math.floor(file.size / 2);
  const bytes = new Uint8Array(await file.slice(middleOffset, middleOffset + 4096).arrayBuffer());
  const checksum = bytes.reduce((hash, byte) => (Math.imul(hash, 31) + byte) >>> 0, 0);
  return `${file.name}|${file.size}|${file.lastModified}|${checksum}`;
}

async function uploadFile(upload, uploadUrlsByFingerprint) {
  const fingerprint = await computeFingerprint(upload.file);
  return new Promise((resolve, reject) => {
    new tus.Upload(upload.file, {
      endpoint: new URL(`${form.dataset.surveys}${surveyId}/uploads/`, location).href,
      uploadUrl: uploadUrlsByFingerprint.get(fingerprint),
      headers: { "X-CSRFToken": document.body.dataset.csrf },
      metadata: { filename: upload.path, source: fingerprint },
      chunkSize: CHUNK_BYTES,
      retryDelays: RETRY_DELAYS_MS,
      storeFingerprintForResuming: false,
      onShouldRetry(error) {
        const status = error.originalResponse?.getStatus() || 0;
        const isOffsetConflict = status === 409 && error.originalRequest.getMethod() !== "POST";
        upload.isRetrying = [0, 502, 503, 504].includes(status);
        if (status === 0) {
          // A removed memory card also gives status 0, so check that the file is still readable.
          upload.file
            .slice(0, 1)
            .arrayBuffer()
            .catch(() => reject(new Error("It can’t be read.")));
        }
        return !upload.hasFailed && (upload.isRetrying || isOffsetConflict);
      },
      onAfterResponse: () => (upload.isRetrying = false),
      onProgress(sentBytes) {
        upload.initialOffset ??= sentBytes;
        upload.sentBytes = sentBytes;
      },
      onSuccess: resolve,
      onError: (error) => reject(new Error(parseErrorMessage(error.originalResponse))),
    }).start();
  });
}

async function fetchExistingUploadUrls() {
  const uploadUrlsByFingerprint = new Map();
  for (let nextPageUrl = `${form.dataset.surveys}${surveyId}/files/?page_size=1000`; nextPageUrl;) {
    const page = await requestApi(nextPageUrl);
    for (const file of page.results)
      uploadUrlsByFingerprint.set(file.source, new URL(file.upload, location).href);
    nextPageUrl = page.next;
  }
  return uploadUrlsByFingerprint;
}

async function uploadAllFiles() {
  const uploadUrlsByFingerprint = await fetchExistingUploadUrls();
  const errorMessages = [];
  // The concurrent consumers share this live iterator, which also yields files added later.
  const queue = uploadsByKey.values();
  const drainQueue = async () => {
    for (const upload of queue) {
      upload.hasFailed = false;
      await uploadFile(upload, uploadUrlsByFingerprint).catch((error) => {
        Object.assign(upload, { hasFailed: true, isRetrying: false });
        errorMessages.push(`${upload.path}: ${error.message}`);
      });
      upload.sentBytes = upload.totalBytes;
    }
  };
  await Promise.all(Array.from({ length: MAX_CONCURRENCY }, drainQueue));
  if (errorMessages.length) {
    const overflowText = errorMessages.length > 5 ? `\n…and ${errorMessages.length - 5} more.` : "";
    throw new Error(
      `Not everything arrived.\n${errorMessages.slice(0, 5).join("\n")}${overflowText}`,
    );
  }
}

async function createSurvey() {
  const {
    name: nameField,
    camera_profile: cameraProfileField,
    thorough: thoroughField,
    stereo_focal_px: focalLengthField,
    stereo_baseline_mm: baselineField,
  } = form.elements;
  const survey = await requestApi(form.dataset.surveys, {
    name: nameField.value,
    camera_profile: cameraProfileField.value || null,
    thorough: thoroughField.checked,
    stereo_focal_px: focalLengthField.value || null,
    stereo_baseline_mm: baselineField.value / baselineField.dataset.factor || null,
  });
  getFormPart("details").disabled = true;
  // A reload now opens the survey's page, where dropping the same files resumes the upload.
  history.replaceState(null, "", `${form.dataset.pages}${survey.id}/`);
  return survey.id;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const startTimeMs = performance.now();
  const progressTimer = setInterval(() => renderProgress(startTimeMs), 250);
  isUploading = true;
  getFormPart("go").disabled = true;
  getFormPart("onward").hidden = true;
  getFormPart("sending").hidden = false;
  setNotice(getFormPart("problem"), "");
  try {
    surveyId ||= await createSurvey();
    await uploadAllFiles();
    await requestApi(`${form.dataset.surveys}${surveyId}/start/`, {});
    isUploading = false;
    location.assign(`${form.dataset.pages}${surveyId}/`);
  } catch (error) {
    setNotice(getFormPart("problem"), error.message);
    isUploading = false;
    getFormPart("go").disabled = false;
    getFormPart("sending").hidden = true;
    Object.assign(getFormPart("onward"), {
      hidden: !surveyId,
      href: `${form.dataset.pages}${surveyId}/`,
    });
  } finally {
    clearInterval(progressTimer);
  }
});

addEventListener("beforeunload", (event) => isUploading && event.preventDefault());
initializeFilePicker(getFormPart("zone"), addFiles, (error) =>
  setNotice(getFormPart("problem"), error.message),
);
