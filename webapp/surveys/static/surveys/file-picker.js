// Collects selected or dropped files, including directory contents, as { path, file }.
const SYSTEM_FILE_PATTERN =
  /(^|\/)(\.|System Volume Information\/|\$RECYCLE\.BIN\/|(Thumbs\.db|desktop\.ini)$)/i;

async function listFilesRecursively(entry) {
  const path = entry.fullPath.slice(1);
  if (SYSTEM_FILE_PATTERN.test(entry.isFile ? path : `${path}/`)) return [];
  if (entry.isFile)
    return [{ path, file: await new Promise((resolve, reject) => entry.file(resolve, reject)) }];
  const reader = entry.createReader();
  const fileBatches = [];
  // readEntries returns batches of up to 100 entries, then an empty batch.
  for (
    let entryBatch;
    (entryBatch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject)))
      .length;
  ) {
    fileBatches.push(await Promise.all(entryBatch.map(listFilesRecursively)));
  }
  return fileBatches.flat(2);
}

export function initializeFilePicker(dropZone, onFilesSelected, onError) {
  for (const input of dropZone.querySelectorAll("input[type=file]")) {
    input.addEventListener("change", () => {
      const selectedFiles = [...input.files].map((file) => ({
        path: file.webkitRelativePath || file.name,
        file,
      }));
      input.value = "";
      onFilesSelected(selectedFiles.filter(({ path }) => !SYSTEM_FILE_PATTERN.test(path)));
    });
  }
  // Accept drops anywhere on the page: outside `dropZone`, the browser would navigate to the file.
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    dropZone.classList.add("over");
  });
  document.addEventListener("dragleave", () => dropZone.classList.remove("over"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    dropZone.classList.remove("over");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const fileListPromises = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      const file = item.getAsFile();
      return entry ? listFilesRecursively(entry) : [{ path: file.name, file }];
    });
    Promise.all(fileListPromises).then((fileLists) => onFilesSelected(fileLists.flat()), onError);
  });
}
