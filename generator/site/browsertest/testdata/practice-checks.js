// Checks of practice's own modules, which log_test.go serves beside this file. Each throws if it fails.
import { tallyThemes } from "./practice/done.js";
import { rate } from "./practice/glicko.js";
import { addResults, readResults } from "./practice/log.js";
import { mistakesIn } from "./practice/mistakes.js";
import { pick, ratingOf } from "./practice/rating.js";
import { readCode, writeCode } from "./shell/code.js";
import { addDays } from "./shell/dates.js";
import { addHistory, exportText, readFile } from "./shell/transfer.js";

let state = 1;
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

function within(what, got, low, high) {
  if (!(got >= low && got <= high)) throw new Error(`${what} is ${got}, and not from ${low} to ${high}`);
}

function same(what, got, want) {
  if (JSON.stringify(got) !== JSON.stringify(want)) throw new Error(`${what}: ${JSON.stringify(got).slice(0, 200)}`);
}

let clock = 1_800_000_000_000;
function result(id, outcome, more) {
  clock += 60_000;
  return { at: clock, day: "2027-03-01", kind: "move", id, outcome, rating: 1500, themes: [], chosen: false, ...more };
}

// The paper rounds as it goes, so its last digits may be out by one.
function glickmansExample() {
  const games = [
    { rating: 1400, deviation: 30, score: 1 },
    { rating: 1550, deviation: 100, score: 0 },
    { rating: 1700, deviation: 300, score: 0 },
  ];
  const { rating, deviation, volatility } = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, games, 0.5);
  within("the rating", rating, 1464.05, 1464.07);
  within("the deviation", deviation, 151.51, 151.53);
  within("the volatility", volatility, 0.05999, 0.059999);
}

function whatCounts() {
  const gain = (...results) => ratingOf(results, "move").rating - 1500;
  const [win, loss] = [gain(result("a", "solved")), gain(result("a", "failed"))];
  within("a win", win, 200, 300);
  within("a loss", loss, -300, -200);
  within("a win on a chosen theme", gain(result("a", "solved", { chosen: true })), 1, win - 30);
  same("a second try", gain(result("a", "failed"), result("a", "solved")), loss);
  same("a hint", gain(result("a", "helped"), result("a", "solved")), 0);
  same("another kind", gain(result("a", "solved", { kind: "lines" })), 0);
  same("a position of one's own", gain(result("a", "noted", { rating: 0 }), result("a", "solved", { rating: 0 })), 0);
  const themed = ["failed", "solved", "solved"].map((outcome, i) => result("aab"[i], outcome, { themes: ["outs"] }));
  same("a theme", [...tallyThemes(themed)], [["outs", { tried: 2, solved: 1 }]]);
}

function theQueue() {
  const results = [];
  for (const [day, outcome, due] of [
    ["01", "failed", "02"],
    ["01", "solved", "02"], // too early to count
    ["02", "solved", "06"],
    ["06", "helped", "07"],
    ["09", "solved", undefined],
    ["10", "noted", undefined], // by another device
  ]) {
    results.push(result("a", outcome, { day: `2027-03-${day}` }));
    same(`${outcome} on ${day}`, mistakesIn(results)[0]?.due.slice(8), due);
  }
  same("a costly move", mistakesIn([result("b", "noted")])[0].due, "2027-03-01");
  same("a puzzle that is gone", mistakesIn([result("b", "failed"), result("b", "dropped")]), []);
}

/** Players of known strength solve by the rating scale's own odds. */
function playersSettle() {
  const puzzles = Array.from({ length: 300 }, (_, i) => ({ id: String(i), rating: 500 + 7 * i }));
  const errors = [];
  let solvedLater = 0;
  for (let strength = 1000; strength < 2200; strength += 20) {
    const results = [];
    while (results.length < 50) {
      const { id, rating } = pick(puzzles, results, "move", random);
      const solved = random() < 1 / (1 + 10 ** ((rating - strength) / 400));
      results.push(result(id, solved ? "solved" : "failed", { rating }));
      if (results.length > 30) solvedLater += Number(solved);
    }
    const after30 = ratingOf(results.slice(0, 30), "move");
    within("the deviation after 30 puzzles", after30.deviation, 0, 110);
    errors.push(Math.abs(after30.rating - strength));
  }
  const [mean, share] = [errors.reduce((a, b) => a + b) / errors.length, solvedLater / (20 * errors.length)];
  within("the mean error after 30 puzzles", mean, 0, 85);
  within("the share solved after that", share, 0.62, 0.71);
  return `mean error ${Math.round(mean)}, worst ${Math.round(Math.max(...errors))}, solved ${share.toFixed(2)}`;
}

export function rules() {
  glickmansExample();
  whatCounts();
  theQueue();
  return playersSettle();
}

/** Stores results in which the theme "outs" always fails and "homes" never does. */
export async function store(count) {
  const results = Array.from({ length: count }, (_, i) => {
    const [outcome, theme] = i % 3 ? ["solved", "homes"] : ["failed", "outs"];
    const day = addDays("2027-03-09", -Math.floor((count - i) / 6));
    return result(`f${i}`, outcome, { day, themes: [theme], rating: 1200 + Math.floor(400 * random()) });
  });
  same("saving", await addResults(results), { added: count, saved: true });
}

export async function travel() {
  await store(6);
  const here = await readResults();
  const file = await readFile(new Blob([await exportText()]));
  same("a file", file.results, here);
  same("a code", (await readCode(await writeCode([], here))).results, here);
  const elsewhere = result("early", "solved", { at: 5 });
  for (const _ of [1, 2]) await addHistory({ games: [], results: [...here, elsewhere] });
  same("two imports", await readResults(), [elsewhere, ...here]);
  return writeCode([], await readResults());
}
