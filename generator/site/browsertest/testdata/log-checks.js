// Checks of the log's own modules, which log_test.go serves beside this file. Each throws if it fails.
import { Attempt } from "./shell/attempt.js";
import { readCode, writeCode } from "./shell/code.js";
import { addDays } from "./shell/dates.js";
import { earnedBy, helpOf, newGame, RESULTS } from "./shell/game.js";
import { loadGame, saveGame } from "./shell/history.js";
import { merge } from "./shell/merge.js";
import { pack, unpack } from "./shell/packing.js";
import { dayStatistics, scoreOfTry, scoreOfWin, standing } from "./shell/statistics.js";
import { checked } from "./shell/versions.js";

let state = 1;
function below(n) {
  state = (state * 48271) % 2147483647;
  return state % n;
}
const pick = (items) => items[below(items.length)];
const some = (count, make) => Array.from({ length: count }, make);
const ID = "day/2027-03-10/classic";

// Values come from small sets, so that ties and shared beginnings are common.
const anyMoves = () => some(below(4), () => pick(["a1", "a1", "xu", "a10", "b2=o"])).join(" ");
const anyCounts = () => ({ hints: below(2), undos: below(2), retries: below(2) });

const anyHelp = () => ({ ...anyCounts(), solution: below(2) > 0 });
const anyScore = () => pick([undefined, 0, 57, 100]);

function anyTry() {
  const [moves, result] = [anyMoves(), pick(RESULTS)];
  return result === "open"
    ? { moves, result }
    : { moves, result, score: anyScore(), help: pick([undefined, anyHelp()]) };
}

const anyBoard = () => ({
  origin: below(3),
  steps: below(3),
  updated: below(3),
  moves: anyMoves(),
  result: pick(RESULTS),
  table: pick(["", "3,AS", "0,,,,,,,,,"]),
  puzzle: pick(["", "5-diag;1"]),
  startedOn: pick(["2027-03-10", "2027-03-11"]),
  left: pick(["", anyMoves()]),
  hinted: some(below(3), () => pick(["p", "q", "r"])),
  ...anyCounts(),
});

function anyGame() {
  const win = { at: below(3), onTheDay: below(2) > 0, moves: anyMoves(), ...anyHelp(), score: anyScore() };
  const past = { tries: some(below(4), anyTry), others: some(below(3), anyBoard), solutionAt: below(3) };
  return checked({ id: ID, ...anyBoard(), ...past, win: pick([undefined, win]) });
}

function same(law, got, want) {
  const [a, b] = [got, want].map((value) => JSON.stringify(value));
  if (a !== b) throw new Error(`${law}: got ${a}, want ${b}`);
}

function covers(kept, { moves, result }) {
  if (result === "open") return `${kept.moves} `.startsWith(`${moves} `);
  return kept.moves === moves && kept.result === result;
}

export async function laws() {
  for (let round = 0; round < 5000; round++) {
    const [a, b, c] = some(3, anyGame);
    const both = merge(a, b);
    same("commutative", both, merge(b, a));
    same("associative", merge(both, c), merge(a, merge(b, c)));
    same("idempotent", merge(a, a), a);
    const dropped = [...a.tries, ...b.tries].filter((each) => !both.tries.some((kept) => covers(kept, each)));
    same("no try is dropped", dropped, []);
    same("no win is dropped", Boolean(both.win), Boolean(a.win || b.win));
    const whole = (game) => game.tries.map((each) => JSON.stringify(each));
    const mixed = whole(both).filter((each) => ![...whole(a), ...whole(b)].includes(each));
    same("a try keeps its own score and help", mixed, []);
    same("packing loses nothing", unpack(ID, pack(both)), both);
  }
  const games = some(500, anyGame);
  same("a code loses nothing", (await readCode(await writeCode(games))).games, games);
}

let clock = 0;

function setClock(time) {
  clock = time;
  window.setClock(new Date(time).toISOString());
}

const tokens = (moves) => moves.split(" ").filter(Boolean);

/** Does something on a device that holds only this record, and returns the record afterwards. */
function onDevice(game, act) {
  localStorage.clear();
  if (game) saveGame(game);
  setClock(clock + 60_000);
  act(new Attempt(ID));
  return loadGame(ID);
}

function play(attempt, move, result = "open") {
  attempt.played({ moves: [...tokens(attempt.game.moves), move], result });
}

/** Plays as the controller would. The score follows from the help, as an endgame's does. */
function finish(attempt, move, result = "won") {
  play(attempt, move, result);
  const { hints, undos, retries, solution } = earnedBy(attempt.game, attempt.game.moves).help;
  attempt.scored(attempt.game, solution ? 0 : Math.max(0, 100 - 15 * hints - 25 * (undos + retries)));
}

const restart = (attempt) => attempt.wentTo({ moves: [], result: "open" });

function wander(attempt, more) {
  for (let steps = below(8); steps > 0; steps--) {
    const moves = tokens(attempt.game.moves);
    if (attempt.game.result !== "open") restart(attempt);
    else
      pick([
        () => play(attempt, pick(["a1", "b2"])),
        () => play(attempt, "a1"),
        () => attempt.tookHint(moves),
        () => moves.length && attempt.undid({ moves: moves.slice(0, -1), result: "open" }),
        () => moves.length && restart(attempt),
        () => finish(attempt, "c3", "lost"),
        ...more,
      ])();
  }
  if (attempt.game.result !== "open") restart(attempt);
}

const reading = (game) => [standing(game), helpOf(game.win), scoreOfWin(game), scoreOfTry(game, game.win.moves)];

/** Two devices play one puzzle, each in its own way, and then exchange their histories. */
export function devices() {
  let draws = 0;
  Math.random = () => ((++draws % 999) + 0.5) / 999;
  for (let round = 0; round < 60; round++) {
    setClock(Date.parse("2027-03-10T12:00:00Z"));
    const winner = (attempt) => {
      wander(attempt, [() => attempt.sawSolution()]);
      finish(attempt, "xu");
      wander(attempt, [() => attempt.sawSolution(), () => finish(attempt, "xu")]);
    };
    const reader = onDevice(undefined, (attempt) => attempt.sawSolution());
    const [first, second] = [onDevice(undefined, winner), onDevice(undefined, winner)];
    for (const other of [second, reader])
      for (const both of [merge(first, other), merge(other, first)])
        same("a first win reads as it did at home", reading(both), reading(first));

    const [a, b] = ["xa", "xb"].map((last) =>
      onDevice(undefined, (attempt) => {
        wander(attempt, []);
        play(attempt, last);
      }),
    );
    const both = merge(a, b);
    same("the further game is on the board", both.steps, Math.max(a.steps, b.steps));
    setClock(Date.parse("2027-03-11T12:00:00Z"));
    for (const home of [a, b]) {
      const there = onDevice(home, (attempt) => finish(attempt, "xu"));
      const here = onDevice(both, (attempt) => {
        if (both.moves !== home.moves) attempt.wentTo({ moves: tokens(home.moves), result: "open" });
        finish(attempt, "xu");
      });
      same("a try ends as it would at home", [reading(here), here.win.onTheDay], [reading(there), true]);
      same("an old backup changes nothing", merge(here, home), here);
    }
  }
}

export function streakRule() {
  const at = (time, game, act) => {
    setClock(Date.parse(time));
    return onDevice(game, act);
  };
  const before = { ...newGame("day/2027-03-09/easy", "2027-03-09"), win: { onTheDay: true } };
  const streak = (game) => dayStatistics([before, game]).streak;
  const retry = (attempt) => {
    restart(attempt);
    finish(attempt, "xu");
  };
  const lost = at("2027-03-10T23:50:00Z", undefined, (attempt) => finish(attempt, "a1", "lost"));
  setClock(Date.parse("2027-03-11T00:01:00Z"));
  same("a streak stands while it can be saved", [streak(lost), dayStatistics([before, lost]).atStake], [1, 1]);
  same("another try the next day keeps it", streak(at("2027-03-11T00:01:00Z", lost, retry)), 2);
  same("a puzzle begun the next day does not", streak(at("2027-03-11T00:01:00Z", undefined, retry)), 0);
  const looked = at("2027-03-10T12:00:00Z", undefined, (attempt) => attempt.sawSolution());
  same("nor does one only looked at", streak(at("2027-03-11T00:01:00Z", looked, (a) => finish(a, "xu"))), 0);
  same("nor a win two days late", streak(at("2027-03-12T00:01:00Z", lost, retry)), 0);
}

const DEAL_MOVES = "a1 a2 a3 b1 b2 b3 c1 c2 c3 x1 x2 x3 xa xb xc xd xu".split(" ");
const LINE_MOVES = "h8 j10 k11 g7 c4 b2 e12".split(" ");
const SERIES = { easy: 68, classic: 68, tens: 68, hard: 68, packed: 72, endgame: 20, lines: 7 };

/** Wins every puzzle of ten years, and returns the bytes that Safari would count. */
export function tenYears(lastDay) {
  let played = 0;
  for (let back = 0; back < 3653; back++) {
    const date = addDays(lastDay, -back);
    for (const [name, length] of Object.entries(SERIES)) {
      const play = (count) => some(count, () => pick(name === "lines" ? LINE_MOVES : DEAL_MOVES)).join(" ");
      const [moves, updated] = [play(length), Date.parse(date)];
      const [retries, undos] = [Number(++played % 4 === 0), Number(played % 5 === 0)];
      const [score, unaided] = [below(101), { retries: 0, undos: 0, hints: 0, solution: false }];
      const help = { ...unaided, retries, undos, hints: undos };
      const tries = [
        { moves, result: "won", score, help },
        ...some(retries, () => ({ moves: play(length >> 1), result: "lost", help: unaided })),
        ...some(undos, () => ({ moves: `${moves.split(" ", length >> 1).join(" ")} ${play(1)}`, result: "open" })),
      ];
      const win = { at: updated, onTheDay: true, moves, ...help, score };
      const board = {
        origin: 1 + below(999),
        steps: length,
        updated,
        moves,
        result: "won",
        table: name === "lines" ? "" : "0,,,,,,,,,",
      };
      const past = { tries, win, retries, undos, hinted: some(undos, () => "1z141") };
      if (!saveGame({ ...newGame(`day/${date}/${name}`, date), ...board, ...past })) throw new Error(`full at ${date}`);
    }
  }
  const bytes = (text) => text.length * (/[\u0100-\uffff]/.test(text) ? 2 : 1);
  return Object.keys(localStorage).reduce((sum, key) => sum + bytes(key) + bytes(localStorage.getItem(key)), 0);
}
