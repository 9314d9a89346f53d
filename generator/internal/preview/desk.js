// The editor's desk: sends its forms, and takes in days as they are picked or changed.
const POLL_MS = 1500;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} day */
function hasUnsavedNote(day) {
  return [...day.querySelectorAll("textarea")].some((note) => note.value !== note.defaultValue);
}

async function refresh() {
  const fresh = new DOMParser().parseFromString(await (await fetch("./")).text(), "text/html");
  for (const day of fresh.querySelectorAll("section")) {
    const shown = document.getElementById(day.id);
    if (!shown) document.querySelector("main")?.append(day);
    else if (shown.dataset.version !== day.dataset.version && !hasUnsavedNote(shown)) shown.replaceWith(day);
  }
  return fresh.getElementById("state")?.textContent ?? "";
}

async function poll() {
  if (!document.hidden) {
    const state = await refresh().catch(() => "The preview has stopped.");
    if (byId("state").textContent !== state) byId("state").textContent = state;
  }
  setTimeout(poll, POLL_MS);
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const [outcome, note] = [byId("outcome"), form.querySelector("textarea")];
  const sent = note?.value ?? "";
  outcome.textContent = "Working…";
  form.inert = true;
  const response = await fetch(form.action, { method: "POST", body }).catch(() => undefined);
  form.inert = false;
  outcome.textContent = (await response?.text())?.trim() ?? "The preview has stopped, so nothing was changed.";
  outcome.className = response?.ok ? "" : "failed";
  if (note && response?.ok) note.defaultValue = sent;
});

setTimeout(poll, POLL_MS);

export {};
