// A date is text, "2026-12-01", so that dates compare as strings. Only today()
// looks at the time zone; arithmetic runs in UTC, where every day has 24 hours.

const previewed = () => /** @type {any} */ (globalThis).document?.getElementById("preview-today")?.dataset.date;

/** The date on the player's own wall calendar, unless a preview is showing another day. */
export function today() {
  if (previewed()) return previewed();
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/**
 * Whether a link to a day opens. The feed has a day from its start in UTC, when America is still in the day before.
 * @param {string} date
 */
export function hasOpened(date) {
  return date <= today() || (!previewed() && Date.parse(date) <= Date.now());
}

/** @param {string} date @param {number} days */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * 86400000).toISOString().slice(0, 10);
}

/** @param {string} from @param {string} to */
export function daysBetween(from, to) {
  return (Date.parse(to) - Date.parse(from)) / 86400000;
}

/** @param {unknown} text @returns {text is string} */
export function isDate(text) {
  return typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

/** Whether a date lies in a run of days, whose last is "" if it does not end.
 * @param {string} date @param {{first: string, last: string}} season */
export function isIn(date, { first, last }) {
  return first <= date && (!last || date <= last);
}

/** From 0 for Monday to 6 for Sunday. @param {string} date */
export function weekday(date) {
  return (new Date(date).getUTCDay() + 6) % 7;
}
