// The one owner of resume, undo, restart, help, saving, other tabs and the result.
// It knows a kind of puzzle only by the table that the kind's kind.js exports.
import { Attempt } from "./attempt.js";
import { celebrate } from "./celebrate.js";
import { closeDialog } from "./dialog.js";
import { button, el, enable, fill, notice, set } from "./dom.js";
import { EngineFailure } from "./engine.js";
import { Reporter } from "./events.js";
import { setAside, watchLog } from "./history.js";
import { createQueue } from "./queue.js";
import { endingOf, settleScores } from "./scores.js";
import { noteOpened } from "./spoilers.js";
import { canStore, remember, setting } from "./store.js";
import { tokens } from "./text.js";
import { otherTries, showTries } from "./tries.js";
import { say, sayError } from "./words.js";

/** @import { Day } from "./day.js" */
/** @import { Child } from "./dom.js" */
/** @import { Kind, State, Told } from "./kinds.js" */

/**
 * @typedef {object} Sitting What a page tells the controller about a game that is kept in the log.
 * @property {string} id In the log.
 * @property {string} name For sharing.
 * @property {string} url Leads to the same puzzle.
 * @property {() => Child[]} onward Folded away under the result.
 * @property {() => Child} [next] What the result leads on to.
 * @property {Day} [day] If the puzzle is a daily one, the whole day is shared.
 * @property {HTMLElement} [rules]
 * @property {HTMLElement} [lesson] Takes the place of Undo and Restart until the first move.
 * @property {string} [title] The heading, if there are no tabs and the kind gives none.
 * @property {HTMLElement} [tabs]
 * @property {() => Child} [greeting] Shown before the first move, in place of the goal.
 * @property {() => void} [onSave]
 */

/**
 * @typedef {object} Drill What a page tells the controller about a practice puzzle, which the page judges and keeps.
 * @property {Child[]} tools They end the toolbar, and take the room of Undo.
 * @property {(state: State) => void} onMove
 * @property {() => void} onHint
 * @property {() => void} onSolution
 */

/** Long enough to follow each move of a solution. */
const SOLUTION_STEP_MS = 900;

/** Long enough to see a move land before the reply, or the result, follows it. */
const BEAT_MS = 400;

/** From here up, css/day.css has room for an aid beside the board. */
const WIDE_SCREEN = "(min-width: 68rem) and (min-height: 481px)";

const beat = (ms = BEAT_MS) => new Promise((resolve) => setTimeout(resolve, ms));
const spoken = (text = "") => el("span", { class: "visually-hidden" }, text);

/** @template Puzzle @template {State} S */
export class Controller {
  /** @type {S | undefined} Unknown until the engine has answered. */
  #state;
  /** When the saved game that is on the board was updated. */
  #drawnFrom = 0;
  /** @type {{state: S, found: ReturnType<Kind<Puzzle, S>["hint"]>} | undefined} The latest hint asked for. */
  #hint;
  /** @type {{state: S, found: ReturnType<typeof endingOf>} | undefined} A win's ending, until it is first shown. */
  #ending;
  /** Counts what the player did before the engine answered. */
  #earlySteps = 0;
  #playingOut = false;
  #closed = new AbortController();
  closed = this.#closed.signal;
  #heading = el("p", { class: "heading" });
  #message = el("p", { class: "message", role: "status" });
  #greeting = el("span");
  #enqueue = createQueue(this.#message);
  #undo = button(say("play.undo"), () => this.undo());
  #restart = button("", () => this.playOnFrom(0));
  #help = button("", () => this.help());
  #tries = button(say("tries.title"), () => this.#showTries());
  #kind;
  #puzzle;
  #sitting;
  #drill;
  #attempt;
  #reporter;
  #face;

  /**
   * @param {Kind<Puzzle, S>} kind @param {Puzzle} puzzle
   * @param {Sitting} [sitting] Without one, nothing is saved.
   * @param {Drill} [drill]
   */
  constructor(kind, puzzle, sitting, drill) {
    this.#drill = drill;
    this.#kind = kind;
    this.#puzzle = puzzle;
    this.#sitting = sitting;
    this.#attempt = sitting && new Attempt(sitting.id, kind.idsOf?.(puzzle));
    this.#reporter = sitting && new Reporter(sitting.id, kind.name);
    const replaced = sitting?.day?.replaced?.includes(sitting.id);
    if (this.#attempt) {
      const text = kind.describe(puzzle);
      if (sitting?.day) this.#attempt.puzzle = { text, inDoubt: Boolean(sitting.day.kept || replaced) };
      noteOpened(this.#attempt.id, kind, puzzle);
    }
    const face = kind.face(puzzle, this, this.#message);
    this.#face = face;
    this.goal = face.goal;
    const toolbar = el(
      "div",
      { class: "toolbar" },
      sitting?.lesson,
      this.#undo,
      this.#restart,
      this.#help,
      this.#aid(),
      ...(drill?.tools ?? []),
    );
    const warning = sitting && !canStore() && notice(say("play.not-stored"));
    const tries = el("p", { class: "actions centred" }, this.#tries);
    const parts = [
      warning,
      replaced && notice(say("progress.replaced")),
      sitting?.tabs,
      this.#heading,
      face.above,
      face.board,
      this.#message,
      toolbar,
    ];
    this.element = el("div", { class: "player" }, ...parts, tries, face.below, sitting?.rules);

    const { moves = "", table = "" } = this.#attempt?.game ?? {};
    this.#drawFrame({ moves: tokens(moves), result: "open" }, face.sketch(table));
    set(face.board, { "aria-busy": true });
    /** Settles once the engine has answered, or failed to. */
    this.ready = this.#enqueue(() => this.#resume());
    // A deploy may take this release's files away in mid-game. What fails here is reported when it is needed.
    this.ready.then(() => Promise.all([import("./result.js"), kind.prepare?.(puzzle)])).catch(() => {});
    this.ready.then(settleScores);
    const { signal } = this.#closed;
    if (sitting) watchLog(() => this.#enqueue(() => this.#resume()), { id: sitting.id, signal });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  close() {
    this.#closed.abort();
  }

  /** @param {string} tap */
  play(tap) {
    const face = this.#face;
    if (!this.#state) (face.anticipate ?? face.point)(tap);
    return this.#act(async (before) => {
      const after = await this.#kind.play(this.#puzzle, before, this.#face.meaning?.(tap) ?? tap);
      if (after) this.#commit(after.replyDue ? await this.#reply(after) : after, "played");
    }, Boolean(face.anticipate));
  }

  /** Takes back a restart, or else a move. */
  undo() {
    this.#face.forgetTap?.();
    this.#act(async ({ moves }) => {
      const left = this.#attempt?.game.left;
      if (left) await this.#goTo(left);
      else if (moves.length && this.#kind.undo)
        this.#commit(await this.#kind.stateAfter(this.#puzzle, moves.slice(0, -1)), "undid");
    });
  }

  /** Starts another try after this many of the moves. @param {number} kept */
  playOnFrom(kept) {
    closeDialog();
    this.#face.forgetTap?.();
    this.#act(async ({ moves }) => {
      if (moves.length) this.#commit(await this.#kind.stateAfter(this.#puzzle, moves.slice(0, kept)), "wentTo");
    });
  }

  /** Gives a nudge, then the move or, once the game is over, the result. */
  help() {
    this.#step(async (state) => {
      if (state.result !== "open") return this.#showResult(state);
      fill(this.#message, say("play.thinking"));
      const earlier = this.#hint?.state === state ? this.#hint : undefined;
      this.#hint = earlier ?? { state, found: this.#kind.hint(this.#puzzle, state) };
      // Not awaited: the player may move on while the search runs.
      this.#hint.found.then(
        ({ move, text, nudge }) => {
          if (this.#state !== state || this.#closed.signal.aborted) return;
          if (this.#attempt) this.#reporter?.hinted(this.#attempt.game);
          this.#attempt?.tookHint(state.moves);
          this.#drill?.onHint();
          const nudging = !earlier && move && nudge;
          if (!nudging) this.#face.point(move);
          fill(this.#message, nudging || text);
          fill(this.#help, say(nudging ? "play.show-move" : "play.hint"));
        },
        (error) => {
          if (this.#state !== state) return;
          this.#hint = undefined;
          fill(this.#message, sayError(error));
        },
      );
    });
  }

  /** Plays a practice puzzle's solution on the board, from the start. */
  playOut() {
    if (this.#playingOut) return;
    this.#playingOut = true;
    const [kind, puzzle] = [this.#kind, this.#puzzle];
    this.#step(async () => {
      this.#drill?.onSolution();
      let state = this.#commit(await kind.stateAfter(puzzle, []), "wentTo");
      while (state.result === "open" && !this.closed.aborted) {
        const { move } = await kind.hint(puzzle, state);
        this.#face.point(move);
        await beat(SOLUTION_STEP_MS);
        const after = await kind.play(puzzle, state, move);
        if (!after) return;
        state = this.#commit(after.replyDue ? await this.#reply(after) : after, "played");
      }
      if (state.result === "won") fill(this.#message, say("practice.shown"));
    }).then(() => {
      this.#playingOut = false;
    });
  }

  /**
   * Runs a step that changes the board. If it must wait for the engine and is not drawn
   * meanwhile, the next one would be made blind, and so takes its place.
   * @param {(state: S) => Promise<void>} step
   */
  #act(step, drawn = false) {
    if (this.#state) return this.#step(step);
    fill(this.#message, say("play.loading"));
    const place = ++this.#earlySteps;
    return this.#step(async (state) => (drawn || place === this.#earlySteps ? step(state) : undefined));
  }

  /** Runs a step in its turn. If the engine has failed so far, it is tried again. @param {(state: S) => Promise<void>} step */
  #step(step) {
    return this.#enqueue(async () => {
      if (!this.#state) return step(await this.#resume());
      // A tap on a board that is out of date only brings it up to date.
      const stale = this.#attempt && this.#attempt.game.updated !== this.#drawnFrom;
      return stale ? this.#resume() : step(this.#state);
    });
  }

  /** @returns {Promise<S>} */
  async #resume() {
    const saved = this.#attempt?.game;
    this.#drawnFrom = saved?.updated ?? 0;
    try {
      return this.#draw(await this.#kind.stateAfter(this.#puzzle, tokens(saved?.moves ?? ""), saved?.result));
    } catch (error) {
      if (!this.#state) this.#face.sketch(saved?.table ?? ""); // early taps were drawn, but not made
      if (error instanceof EngineFailure || !saved?.moves) throw error;
      setAside(saved);
      this.element.prepend(notice(say("progress.refused")));
      return this.#commit(await this.#kind.stateAfter(this.#puzzle, []), "played");
    }
  }

  /** Shows the player's move, and returns the state after the answer to it. @param {S} state */
  async #reply(state) {
    this.#face.show(state);
    fill(this.#message, "…");
    return (await Promise.all([this.#kind.stateAfter(this.#puzzle, state.moves), beat()]))[0];
  }

  /** Puts a kept try on the board. @param {string} moves */
  async #goTo(moves) {
    const known = this.#attempt?.game.tries.find((each) => each.moves === moves)?.result;
    this.#commit(await this.#kind.stateAfter(this.#puzzle, tokens(moves), known), "wentTo");
  }

  #showTries() {
    if (!this.#attempt) return;
    showTries(this.#attempt.game, (moves) => {
      closeDialog();
      this.#face.forgetTap?.();
      this.#step(() => this.#goTo(moves));
    });
  }

  /** @param {S} state @param {"played" | "undid" | "wentTo"} how */
  #commit(state, how) {
    const before = structuredClone(this.#attempt?.game);
    this.#attempt?.[how](state);
    this.#drawnFrom = this.#attempt?.game.updated ?? 0;
    if (this.#attempt && state.result === "won") {
      // At once, since the player may leave before the result opens.
      this.#ending = { state, found: endingOf(this.#kind, this.#puzzle, state, this.#attempt, this) };
      this.#ending.found.catch(() => {}); // the result reports it
    }
    if (before && this.#attempt && how === "played")
      this.#reporter?.moved(before, this.#attempt.game, this.#ending?.found);
    this.#draw(state);
    this.#sitting?.onSave?.();
    this.#drill?.onMove(state);
    if (this.#leadsToResult(state.result)) {
      const cheer = state.result === "won" && how === "played" && celebrate(this.#face.board);
      // The player may have opened the result already, or moved on.
      const isDue = (/** @type {S} */ latest) => latest === state && !document.querySelector("dialog");
      Promise.all([beat(), cheer]).then(() =>
        this.#step(async (latest) => (isDue(latest) ? this.#showResult(state) : undefined)),
      );
    }
    return state;
  }

  /** @param {State["result"]} result */
  #leadsToResult(result) {
    return Boolean(this.#sitting) && (result === "won" || (result === "lost" && !this.#kind.dwellsOnLoss));
  }

  /** @param {S} state */
  #draw(state) {
    this.#state = state;
    set(this.#face.board, { "aria-busy": undefined });
    this.element.dataset.result = state.result;
    this.#drawFrame(state, this.#face.show(state));
    return state;
  }

  /** Draws all that lies around the board. @param {State} state @param {Told} told */
  #drawFrame({ moves, result }, { heading, message, before, after }) {
    const sitting = this.#sitting;
    const title = heading ?? (!sitting?.tabs && sitting?.title);
    set(fill(this.#heading, title), { hidden: !title });
    const game = this.#attempt?.game;
    const restarted = Boolean(game?.left);
    enable(this.#undo, restarted || moves.length > 0);
    if (moves.length || restarted) sitting?.lesson?.remove();
    const teaching = Boolean(sitting?.lesson?.parentElement);
    set(this.#undo, { hidden: teaching || Boolean(this.#drill) || (!restarted && !this.#kind.undo) });
    const dwelling = result === "lost" && this.#kind.dwellsOnLoss;
    fill(this.#restart, say(this.#kind.undo && !dwelling ? "play.restart" : "play.try-again"));
    set(this.#restart, { hidden: teaching });
    this.#tries.parentElement?.toggleAttribute("hidden", !game || !otherTries(game).length);
    enable(this.#restart, moves.length > 0);
    enable(this.#help, result === "open" || Boolean(sitting));
    set(this.#restart, { class: dwelling && !this.#drill && "primary" });
    set(this.#help, { class: this.#leadsToResult(result) && "primary" });
    fill(this.#help, say(result !== "open" && sitting ? "play.result" : "play.hint"));
    // A greeting may hold a link, and drawing it again as the engine arrives would lose a press on it.
    if (!moves.length && this.#message.contains(this.#greeting)) return;
    const shown = moves.length
      ? el("span", {}, message || this.goal)
      : fill(this.#greeting, sitting?.greeting?.() || this.goal);
    fill(this.#message, spoken(before), shown, spoken(after));
  }

  /** The switch for the face's aid, if it has one. */
  #aid() {
    const { aid } = this.#face;
    if (!aid) return;
    const isOn = () => (setting(aid.setting) ? setting(aid.setting) === "on" : matchMedia(WIDE_SCREEN).matches);
    const show = () => {
      set(toggle, { "aria-pressed": isOn() });
      aid.show(isOn());
    };
    const toggle = button(aid.label, () => {
      remember(aid.setting, isOn() ? "off" : "on");
      show();
    });
    show();
    return toggle;
  }

  /** @param {S} state A finished one. */
  async #showResult(state) {
    if (!this.#sitting || !this.#attempt || this.#closed.signal.aborted) return;
    const begun = this.#ending?.state === state && this.#ending.found;
    this.#ending = undefined;
    const [{ showResult }, { help, ending }] = await Promise.all([
      import("./result.js"),
      begun || endingOf(this.#kind, this.#puzzle, state, this.#attempt, this),
    ]);
    const again = state.result === "lost" && button(say("play.try-again"), () => this.playOnFrom(0));
    showResult(this.#attempt, help, ending, this.#sitting, again, () => this.#reporter?.shared());
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target } = event;
    if (target === document.body || (target instanceof Node && this.element.contains(target)))
      this.#face.onKey?.(event);
  }
}
