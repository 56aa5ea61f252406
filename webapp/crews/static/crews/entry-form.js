// A form that saves its input as a draft in the outbox, and queues it on Send.
import { deleteEntry, isOwnEntry, pageUser, parseDecimal, saveEntry } from "./outbox.js";

const MAX_PHOTO_SIDE_PX = 1600;

/**
 * Downscale `file` to at most `MAX_PHOTO_SIDE_PX`, for low-bandwidth connections. If the browser
 * cannot decode `file`, return it unchanged for the server to decode.
 */
async function downscalePhoto(file) {
  try {
    const image = await createImageBitmap(file);
    const scale = Math.min(1, MAX_PHOTO_SIDE_PX / Math.max(image.width, image.height));
    const canvas = new OffscreenCanvas(
      Math.round(image.width * scale),
      Math.round(image.height * scale),
    );
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
  } catch {
    return file;
  }
}

/** Unlike `crypto.randomUUID`, this is available without HTTPS. */
const generateKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function validateMeasurement(input) {
  const [min, max] = input.dataset.limits.split(" ").map((limit) => limit * input.dataset.factor);
  const value = parseDecimal(input.value);
  const isValid = !input.value.trim() || (value >= min && value <= max);
  const rangeText = `${+min.toPrecision(1)} to ${Math.floor(max)}`;
  input.setCustomValidity(isValid ? "" : `Enter a number from ${rangeText}.`);
}

export class EntryForm {
  photo = null;
  /** The outcome that was last sent or queued. Further input adds to it. */
  submittedOutcome = "";
  /** Whether the form is newer than its stored draft, which must then not be restored. */
  isEdited = false;
  hasStoredDraft = false;
  /** The chain of storage operations, which keeps them in the order of the user's actions. */
  operations = Promise.resolve();

  /** `card` holds the form, and its id identifies the form's entries. */
  constructor(card) {
    this.card = card;
    this.form = card.querySelector("form");
    this.draftId = this.storedDraftId = `draft-${pageUser.userId}-${card.id}`;
    this.form.addEventListener("input", ({ target }) => this.handleInput(target));
    this.form.querySelector(".no-photo").addEventListener("click", () => {
      this.setPhoto(null);
      this.enqueueOperation(() => this.saveDraft());
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.enqueueOperation(() => this.queueEntry());
    });
  }

  enqueueOperation(operation) {
    this.operations = this.operations.then(operation).catch(reportError);
  }

  readValues() {
    const { photo, ...values } = Object.fromEntries(new FormData(this.form));
    return values;
  }

  hasUnsentInput() {
    const { outcome = "", ...details } = this.readValues();
    return Boolean(
      this.photo ||
        outcome !== this.submittedOutcome ||
        Object.values(details).some((value) => value.trim()),
    );
  }

  setPhoto(photo) {
    this.photo = photo;
    this.form.elements.photo.value = null;
    const preview = this.form.querySelector(".photo img");
    URL.revokeObjectURL(preview.src);
    if (photo) preview.src = URL.createObjectURL(photo);
    preview.hidden = this.form.querySelector(".no-photo").hidden = !photo;
    this.form.querySelector(".photo span").textContent = photo ? "Change photo" : "Add a photo";
  }

  /** Fill the form with `values` and `photo`, on top of the submitted outcome. */
  fillForm({ values = {}, photo = null } = {}) {
    this.form.reset();
    const { place } = this.form.elements;
    if (values.place && ![...place.options].some(({ value }) => value === values.place))
      place.add(new Option("My position", values.place));
    for (const [name, value] of Object.entries({ outcome: this.submittedOutcome, ...values }))
      if (value) this.form.elements[name].value = value;
    this.setPhoto(photo);
    this.form.querySelectorAll("[data-limits]").forEach(validateMeasurement);
  }

  /** Show the outbox's `entries`: restore this form's draft, or clear one that is gone. */
  updateFromOutbox(entries, submittedOutcome) {
    const isIdle = !this.hasUnsentInput();
    const draft = entries.findLast(
      (entry) => entry.formId === this.card.id && entry.state === "draft" && isOwnEntry(entry),
    );
    const isOutdated = submittedOutcome !== this.submittedOutcome || draft;
    this.submittedOutcome = submittedOutcome;
    if (isIdle ? isOutdated && !this.isEdited : this.hasStoredDraft && !draft) {
      this.fillForm(draft);
      this.storedDraftId = draft?.id ?? this.draftId;
      this.card.open ||= Boolean(draft);
    }
    this.hasStoredDraft = Boolean(draft);
    this.isEdited &&= Boolean(draft);
  }

  handleInput(input) {
    this.isEdited = true;
    if (input.dataset.limits) validateMeasurement(input);
    const [file] = input.files ?? [];
    this.enqueueOperation(async () => {
      if (file) this.setPhoto(await downscalePhoto(file));
      await this.saveDraft();
      // A photo that is added after Send belongs to that outcome, and needs no second Send.
      const isAddition = file && this.readValues().outcome === this.submittedOutcome;
      if (isAddition && this.form.reportValidity()) await this.queueEntry();
    });
  }

  buildEntry(id, state) {
    return {
      ...pageUser,
      id,
      state,
      label: this.form.dataset.label,
      pageUrl: location.pathname,
      formId: this.card.id,
      createdAt: Date.now(),
      values: this.readValues(),
      photo: this.photo,
    };
  }

  /** Convert `values` to the API's fields, in metric units. */
  buildFields({ place, ...values }) {
    const fields = { ...JSON.parse(this.form.dataset.fields), done_at: new Date().toISOString() };
    if (place) [fields.latitude, fields.longitude] = place.split(",");
    if (values.outcome === "not_found") delete values.tape_depth_mm;
    for (const [name, value] of Object.entries(values)) {
      const { factor } = this.form.elements[name].dataset ?? {};
      if (value.trim()) fields[name] = factor ? parseDecimal(value) / factor : value;
    }
    return fields;
  }

  async saveDraft() {
    this.hasStoredDraft = false;
    const replacedId = this.storedDraftId;
    this.storedDraftId = this.draftId;
    if (this.hasUnsentInput()) await saveEntry(this.buildEntry(this.draftId, "draft"), replacedId);
    else await deleteEntry(replacedId);
  }

  async queueEntry() {
    if (!this.hasUnsentInput()) return; // Send was pressed twice.
    const entry = this.buildEntry(generateKey(), "queued");
    entry.fields = this.buildFields(entry.values);
    if (entry.fields.task) this.submittedOutcome = entry.values.outcome;
    this.isEdited = true;
    this.fillForm();
    await saveEntry(entry, this.storedDraftId);
    navigator.storage?.persist?.();
  }
}
