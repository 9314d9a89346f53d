// Statistics, and the export and import of the log.
import "../shell/page.js";
import { today } from "../shell/dates.js";
import { byId, el, fill } from "../shell/dom.js";
import { readLog } from "../shell/history.js";
import { createCountdown } from "../shell/midnight.js";
import { figureRow } from "../shell/result.js";
import { site } from "../shell/site.js";
import { statistics } from "../shell/statistics.js";
import { watch } from "../shell/store.js";
import { capital, count, sentence } from "../shell/text.js";
import { exportText, importFile } from "../shell/transfer.js";

const host = byId("statistics");
const picker = /** @type {HTMLInputElement} */ (byId("import"));
const status = byId("transfer-status");

function draw() {
  const { games, unread } = readLog();
  const sections = [...site.series.map(({ name }) => name), "deal"].flatMap((name) => {
    const { played, won, unaided, streak, best } = statistics(games, name);
    /** @type {[string, number][]} */
    const figures = [
      ["Played", played],
      ["Won", won],
      ["Unaided", unaided],
      ["Streak", streak],
      ["Best", best],
    ];
    const daily = name !== "deal";
    return [el("h2", {}, daily ? capital(name) : "Free play"), figureRow(daily ? figures : figures.slice(0, 3))];
  });
  const skipped = Object.keys(unread).length;
  const note = `${count(skipped, "saved game")} could not be read by this version. Nothing was deleted, and exports include what was found.`;
  fill(host, createCountdown(), ...sections, skipped > 0 && el("p", { class: "notice" }, note));
}

byId("export").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([exportText()], { type: "application/json" }));
  el("a", { href, download: `threebythree-history-${today()}.json` }).click();
});

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  fill(status, await importFile(file).catch(sentence));
  picker.value = "";
  draw();
});

watch("game:", draw);
draw();
