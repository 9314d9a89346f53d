// The editor's desk: sends its forms, and takes in days as they are picked or changed.
const POLL_MS = 1500;
const CONFLICT = 409;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} day */
function isBeingTyped(day) {
  const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (day.querySelectorAll("[name=text]"));
  return [...boxes].some((box) => box.value !== box.defaultValue || box.form?.contains(document.activeElement));
}

/**
 * Brings a row up to date. A note or a pin that is being typed stays, but the boards beside it do not.
 * @param {Element} shown
 * @param {Element} fresh
 */
function renew(shown, fresh) {
  if (!isBeingTyped(shown)) {
    const opened = [...shown.querySelectorAll("details[open] form")].map((form) => form.getAttribute("action"));
    for (const action of opened) fresh.querySelector(`details:has([action=${action}])`)?.setAttribute("open", "");
    return shown.replaceWith(fresh);
  }
  for (const part of ["ul", "[action=pin] [name=seen]"]) {
    const [before, after] = [shown.querySelector(part), fresh.querySelector(part)];
    if (after && !before?.isEqualNode(after)) before?.replaceWith(after);
  }
}

/**
 * Notes what the file of a form's note holds, which is what the next save may replace.
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} note
 * @param {string} text
 */
function setStored(form, note, text) {
  const typed = note.value;
  /** @type {HTMLInputElement} */ (form.elements.namedItem("seen")).value = text;
  note.defaultValue = text;
  note.value = typed;
}

async function refresh() {
  const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const months = fresh.getElementById("months");
  if (months && !months.isEqualNode(byId("months"))) byId("months").replaceWith(months);
  for (const day of fresh.querySelectorAll("section")) {
    const shown = document.getElementById(day.id);
    if (!shown) document.querySelector("main")?.append(day);
    else if (shown.dataset.version !== day.dataset.version) renew(shown, day);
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
  const [outcome, note] = [byId(form.dataset.output ?? "outcome"), form.querySelector("textarea")];
  const sent = note?.value ?? "";
  outcome.textContent = "Working…";
  outcome.className = "";
  form.inert = true;
  const response = await fetch(form.action, { method: "POST", body }).catch(() => undefined);
  form.inert = false;
  const answer = (await response?.text()) ?? "The preview has stopped, so nothing was changed.";
  outcome.textContent = answer.trim();
  outcome.className = response?.ok ? "" : "failed";
  if (note && response?.ok) setStored(form, note, sent);
  else if (response?.ok) form.querySelector("input[name=text]")?.closest("form")?.reset();
  if (note && response?.status === CONFLICT) {
    setStored(form, note, answer);
    note.value = `${answer}\n${sent}`.trim();
    outcome.textContent = answer.trim()
      ? "Not saved, because the note has changed elsewhere. The box now has that text and then yours. " +
        "Keep what you want, and save again."
      : "Not saved, because the note was removed elsewhere. To keep your text, save again.";
  }
});

setTimeout(poll, POLL_MS);

export {};
