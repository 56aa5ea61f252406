// API requests, toast messages, and forms that submit to the API as JSON.
import { requestConfirmation } from "./confirmation.js";

export function formatApiError(body) {
  if (typeof body === "string") return body;
  return Object.entries(body ?? {})
    .map(([name, fieldErrors]) => {
      const isUnlabeled = Array.isArray(body) || ["detail", "non_field_errors"].includes(name);
      // Drop the metric unit suffix, since the form may show imperial units.
      const label = name.replace(/_(mm|m2?)$/, "").replaceAll("_", " ");
      return (isUnlabeled ? "" : `${label}: `) + formatApiError(fieldErrors);
    })
    .join(" ");
}

/**
 * Send a request, and resolve to the response's JSON or text. On failure, throw an Error with a
 * user-facing message.
 */
export async function requestApi(url, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": document.body.dataset.csrf };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) }).catch(
    () => {
      throw new Error("The server can't be reached. Check the connection and try again.");
    },
  );
  if (response.status === 401 || response.redirected)
    throw new Error("You are signed out. Reload to sign in.");
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const responseBody = await (isJson ? response.json() : response.text());
  if (response.ok) return responseBody;
  if (responseBody.confirmable) {
    if (await requestConfirmation(responseBody, method === "POST" ? "Add anyway" : "Save anyway"))
      return requestApi(url, { ...body, confirmed: true }, method);
    throw new Error("Nothing was changed.");
  }
  const message = isJson
    ? formatApiError(responseBody)
    : `The server answered with error ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}

/** Wrap the async function `load`, so that only its latest call reaches `onResult` or `onError`. */
export function createLatestOnlyLoader(
  load,
  onResult,
  onError = (error) => showToast(error.message, "error"),
) {
  let latestCallId = 0;
  return async (...args) => {
    const callId = ++latestCallId;
    try {
      const result = await load(...args);
      if (callId === latestCallId) onResult(result, ...args);
    } catch (error) {
      if (callId === latestCallId) onError(error);
    }
  };
}

/**
 * Run the async function `operation` unless `element` is busy with an earlier one. Rethrow its
 * error. After a success `element` stays busy, since the page is about to be replaced.
 */
export async function runExclusively(element, operation) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await operation();
  } catch (error) {
    element.ariaBusy = null;
    throw error;
  }
}

const TOAST_TIMEOUT_MS = { success: 8000, warning: 15_000, error: 20_000 };
let toastTimer;

export function hideToast() {
  clearTimeout(toastTimer);
  toastContainer.replaceChildren();
}

function scheduleToastRemoval(timeoutMs) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    if (toastContainer.matches(":hover, :focus-within")) scheduleToastRemoval(1000);
    else hideToast();
  }, timeoutMs);
}

/** Show `text` at the top of the window until it times out, with Undo if `onUndo` is set. */
export function showToast(text, kind = "success", onUndo = null) {
  const notice = Object.assign(document.createElement("p"), { className: `notice ${kind}` });
  notice.append(Object.assign(document.createElement("span"), { textContent: text }));
  for (const [label, onClick] of [
    ["Undo", onUndo],
    ["Close", () => {}],
  ]) {
    if (!onClick) continue;
    const button = Object.assign(document.createElement("button"), {
      textContent: label,
      className: "small",
    });
    button.addEventListener("click", () => {
      hideToast();
      onClick();
    });
    notice.append(button);
  }
  toastContainer.replaceChildren(notice);
  scheduleToastRemoval(TOAST_TIMEOUT_MS[kind] ?? TOAST_TIMEOUT_MS.success);
}
const toastContainer = Object.assign(document.createElement("div"), {
  className: "toast",
  role: "status",
});
document.querySelector("main").append(toastContainer);

function serializeForm(form, submitter) {
  const body = JSON.parse(form.dataset.body ?? "{}");
  for (const field of form.elements) {
    if (!field.name || (field.type === "submit" && field !== submitter)) continue;
    if (field.type === "checkbox")
      (body[field.name] ??= []).push(...(field.checked ? [field.value] : []));
    else if (field.value === "" && field.type !== "textarea") continue;
    else if (field.dataset.factor) body[field.name] = field.value / field.dataset.factor;
    else body[field.name] = "json" in field.dataset ? JSON.parse(field.value) : field.value;
  }
  return body;
}

// <form data-api="URL" data-method="PATCH" data-body="{…}"> submits its fields as JSON,
// then reloads the page, or opens data-next, or the new pothole if it has data-open. On failure,
// the fields keep their values.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.api || event.defaultPrevented) return;
  event.preventDefault();
  runExclusively(form, async () => {
    const body = {
      ...serializeForm(form, event.submitter),
      ...JSON.parse(event.submitter?.dataset.body ?? "{}"),
    };
    const result = await requestApi(form.dataset.api, body, form.dataset.method ?? "POST");
    if (form.dataset.open) location.href = `${form.dataset.open}${result.potholes[0].id}/`;
    else if (form.dataset.next) location.replace(form.dataset.next);
    else location.reload();
  }).catch((error) =>
    showToast(
      error.message + (error.status === 409 ? " Reload the page to see it as it is now." : ""),
      "error",
    ),
  );
});
