// Ranks the moves of a real table, which is set up by tapping.
import { closeDialog } from "../../../js/shell/dialog.js";
import { button, el, enable, fill } from "../../../js/shell/dom.js";
import { tokens } from "../../../js/shell/text.js";
import { say, sayError, tell } from "../../../js/shell/words.js";
import { readTable } from "../engine.js";
import { variantIn } from "../links.js";
import { canUndo, changeAddress, followAddress, inAddress } from "./address.js";
import { markGone, pickCard } from "./picker.js";
import { RankingView } from "./ranking.js";
import { readingOrder, Spread } from "./spread.js";

/** @import { RealTable, TypedTable } from "../engine.js" */

export const EMPTY_TABLE = { grid: ". . . . . . . . .", card: "", gone: "", cleared: "" };

/** @returns {TypedTable} */
function tableInAddress() {
  return {
    variant: variantIn(new URLSearchParams(location.search)) || "classic",
    grid: inAddress("grid") || EMPTY_TABLE.grid,
    card: inAddress("card"),
    gone: inAddress("gone"),
    cleared: inAddress("cleared"),
  };
}

/** @param {HTMLElement} host @param {HTMLSelectElement} variants The page's list of rules. */
export function analyseTable(host, variants) {
  /** The table as the engine last read it. Its controls are hidden until then. @type {RealTable} */
  let table;
  const title = el("h2", {}, say("analysis.table"));
  const spread = new Spread({ square: tapSquare, faceUp: chooseFaceUp });
  const ranking = new RankingView(spread, ({ next }) => play({ ...next }));
  const help = el("p", { class: "help table-help" });
  const editing = el("input", {
    type: "checkbox",
    onchange: () => {
      changeAddress({ edit: editing.checked ? "1" : "" }, true);
      redraw();
    },
  });
  const undo = button(say("play.undo"), () => canUndo() && history.back());
  const gone = button("", chooseGone, { "aria-haspopup": "dialog", hidden: true });
  const again = button(say("analysis.start-again"), () => change({ ...EMPTY_TABLE, variant: rules.value }));
  const assumed = el("p", { class: "help", hidden: true }, say("analysis.none-gone"));
  const cleared = el("input", { type: "checkbox", onchange: () => change({ cleared: cleared.checked ? "1" : "" }) });
  const clearedLabel = el("label", { class: "check", hidden: true }, cleared, say("analysis.just-cleared"));
  const rules = el(
    "select",
    { id: "table-variant", onchange: () => change({ variant: rules.value }) },
    ...[...variants.children].map((group) => group.cloneNode(true)),
  );
  rules.value = variants.value;
  const position = el(
    "div",
    { class: "form" },
    el("label", { for: rules.id, class: "visually-hidden" }, say("verdicts.rules")),
    rules,
    spread.element,
    help,
    el("div", { class: "actions" }, undo, gone, again),
    el("label", { class: "check" }, editing, say("analysis.edit")),
    clearedLabel,
    assumed,
  );
  fill(host, el("section", { class: "analysis" }, title, position, ranking.element));
  addEventListener("popstate", closeDialog);

  const redraw = followAddress(async (outdated) => {
    ranking.clear();
    enable(undo, canUndo());
    editing.checked = Boolean(inAddress("edit"));
    try {
      const read = await readTable(tableInAddress());
      if (outdated()) return;
      table = read;
      draw();
    } catch (error) {
      if (outdated()) return;
      for (const part of [spread.element, gone, clearedLabel, assumed]) part.hidden = true;
      ranking.clear("", sayError(error));
    }
  });

  function draw() {
    const { typed, unseen, clearingInDoubt, problem } = table;
    spread.show(grid(), typed.card ? typed.card.replace("none", "") : undefined, unseen.length);
    spread.emptySquaresPlay(tapPlays());
    fill(help, say(tapPlays() ? "analysis.tap-to-play" : "analysis.table-help"));
    rules.value = typed.variant;
    fill(gone, say("analysis.gone", { count: tokens(typed.gone).length })).hidden = false;
    cleared.checked = Boolean(typed.cleared);
    clearedLabel.hidden = !clearingInDoubt;
    assumed.hidden = Boolean(problem || typed.gone);
    if (!problem) ranking.rank(typed);
    else if (problem.key === "bad-table.no-card" && inAddress("card") !== "none") {
      ranking.clear(say("analysis.choose-face-up"));
    } else ranking.clear("", tell(problem));
  }

  /** @param {Partial<TypedTable>} changes @param {boolean} [replace] */
  function change(changes, replace) {
    // A link may have left out suits, which must not be dealt out afresh.
    const kept = spread.element.hidden ? {} : { ...table.typed, gone: markedGone() };
    changeAddress({ ...kept, ...changes, exact: "" }, replace);
    redraw();
  }

  /** @param {Partial<TypedTable>} after */
  function play(after) {
    if (after.card) ranking.focus();
    else spread.faceUp.focus();
    title.scrollIntoView({ block: "nearest" });
    change(after);
  }

  /** With the deck out and no card marked, the engine takes the rest for gone. That must not outlast the choice. */
  function markedGone() {
    return inAddress("gone") && table.typed.gone;
  }

  /** Whether a tap on an empty square puts the face-up card there. */
  function tapPlays() {
    return !table.problem && table.typed.card !== "none" && !editing.checked;
  }

  /** The grid as it is typed, with a card or "" on one square. @param {string} square @param {string} code */
  function gridWith(square, code) {
    return [...grid().set(square, code).values()].map((card) => card || ".").join(" ");
  }

  function grid() {
    const codes = tokens(table.typed.grid);
    return new Map(readingOrder(table.layout).map((name, i) => [name, codes[i].replace(".", "")]));
  }

  /** The cards that lie on the grid or face up. */
  function inSight() {
    return tokens(`${table.typed.grid} ${table.typed.card}`);
  }

  /**
   * Asks which card lies in one place. A card that was marked as gone comes back.
   * @param {{title: string, none: string, now?: string}} place
   * @param {(code: string) => Partial<TypedTable>} changesFor
   */
  function choose({ title, none, now }, changesFor) {
    const [taken, gone] = [inSight().filter((code) => code !== now), tokens(markedGone())];
    pickCard({ title, none, pack: table.pack, taken, gone }, (code) => {
      change({ ...changesFor(code), gone: gone.filter((card) => card !== code).join(" ") });
    });
  }

  /** @param {string} square */
  function tapSquare(square) {
    const now = grid().get(square);
    if (!now && tapPlays()) return play({ grid: gridWith(square, table.typed.card), card: "", cleared: "" });
    const title = say("analysis.card-on", { square });
    choose({ title, none: say("analysis.empty-square"), now }, (code) => ({ grid: gridWith(square, code) }));
  }

  function chooseFaceUp() {
    const place = { title: say("analysis.face-up"), none: say("analysis.deck-out"), now: table.typed.card };
    choose(place, (code) => ({ card: code || "none" }));
  }

  function chooseGone() {
    // Without a face-up card, whether the deck is out follows from the cards gone.
    const card = table.typed.card.replace("none", "");
    /** @param {string[]} marked */
    const others = async (marked) => (await readTable({ ...table.typed, card, gone: marked.join(" ") })).unseen;
    let tapped = false; // all of one visit's taps are one step for Back
    markGone({ pack: table.pack, taken: inSight(), gone: tokens(table.typed.gone), others }, (marked) => {
      change({ gone: marked.join(" "), card }, tapped);
      tapped = true;
    });
  }
}
