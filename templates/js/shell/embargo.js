import { today } from "./dates.js";
import { say, sayDate } from "./words.js";

/** The words of a link to a solution, with the date if it has yet to open. @param {string} link @param {string} opens */
export function solutionLabel(link, opens) {
  return opens > today() ? say("embargo.link", { link, date: sayDate(opens, "date.short") }) : link;
}
