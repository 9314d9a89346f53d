// Checks of the log's own modules, which log_test.go serves beside this file. Each throws if it fails.
import { readCode, writeCode } from "./shell/code.js";
import { addDays } from "./shell/dates.js";
import { checked, merge, newGame, RESULTS } from "./shell/game.js";
import { saveGame } from "./shell/history.js";
import { pack, unpack } from "./shell/packing.js";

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

function anyTry() {
  const result = pick(RESULTS);
  return { moves: anyMoves(), result, score: result === "open" ? undefined : pick([undefined, 0, 57, 100]) };
}

function anyGame() {
  return checked({
    id: ID,
    updated: below(3),
    moves: anyMoves(),
    result: pick(RESULTS),
    table: pick(["", "3,AS"]),
    startedOn: pick(["2027-03-10", "2027-03-11"]),
    left: pick(["", anyMoves()]),
    tries: some(below(4), anyTry),
    hinted: some(below(3), () => pick(["p", "q", "r"])),
    solutionAt: below(3),
    ...anyCounts(),
    win: pick([undefined, { at: below(3), onTheDay: below(2) > 0, moves: anyMoves(), ...anyCounts() }]),
  });
}

function same(law, got, want) {
  const [a, b] = [got, want].map((value) => JSON.stringify(value));
  if (a !== b) throw new Error(`${law}: got ${a}, want ${b}`);
}

function covers(kept, { moves, result, score = -1 }) {
  if (result === "open") return `${kept.moves} `.startsWith(`${moves} `);
  return kept.moves === moves && kept.result === result && (kept.score ?? -1) >= score;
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
    same("packing loses nothing", unpack(ID, pack(both)), both);
  }
  const games = some(500, anyGame);
  same("a code loses nothing", await readCode(await writeCode(games)), games);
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
      const tries = [
        { moves, result: "won", score: below(101) },
        ...some(retries, () => ({ moves: play(length >> 1), result: "lost" })),
        ...some(undos, () => ({ moves: `${moves.split(" ", length >> 1).join(" ")} ${play(1)}`, result: "open" })),
      ];
      const win = { at: updated, onTheDay: true, moves, retries, undos, hints: undos };
      const board = { updated, moves, result: "won", table: name === "lines" ? "" : "0,,,,,,,,," };
      const past = { tries, win, retries, undos, hinted: some(undos, () => "1z141") };
      if (!saveGame({ ...newGame(`day/${date}/${name}`, date), ...board, ...past })) throw new Error(`full at ${date}`);
    }
  }
  const bytes = (text) => text.length * (/[\u0100-\uffff]/.test(text) ? 2 : 1);
  return Object.keys(localStorage).reduce((sum, key) => sum + bytes(key) + bytes(localStorage.getItem(key)), 0);
}
