// Playing against the computer, which thinks for a slice of every frame.

import { frameChart, FRAMES_SHOWN } from "./charts.js";
import { byId, draw, onClick, setText } from "./dom.js";
import { count, scoreLabel } from "./format.js";
import { FULL_STRENGTH } from "./match.js";

/** @import { Frame } from "./charts.js" */
/** @import { Placement, Scored } from "./engine.js" */
/** @import { Match } from "./match.js" */

/** So many that only the time limit ends a scan. */
const STEPS_PER_SCAN = 2 ** 31 - 1;
/** A reply that comes sooner is hard to follow. */
const REPLY_MS = 300;

export class PlayView {
  #match;
  #players = byId("players", HTMLSelectElement);
  #level = byId("level", HTMLSelectElement);
  #hint = onClick("hint", () => this.#search("hint"));
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** What the search is for. @type {"move" | "hint" | null} */
  #purpose = null;
  /** @type {Scored | null} */
  #answer = null;
  #startedMs = 0;
  #scans = 0;
  /** @type {Frame[]} */
  #frames = [];

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    for (const select of [this.#players, this.#level]) select.addEventListener("change", () => this.refresh());
  }

  /** @param {number} player */
  #isComputer(player) {
    return this.#players.value.includes(`${player}`);
  }

  /** @param {Placement} move */
  canUndo(move) {
    return !this.#isComputer(move.player);
  }

  get takesMoves() {
    return this.#purpose !== "move";
  }

  refresh() {
    const match = this.#match;
    const { turn, legal } = match.position;
    const isThinking = !match.isOver && this.#isComputer(turn);
    const isAlone = this.#players.value.length === 1;
    if (this.#purpose === "hint" && !this.#answer) match.note("");
    this.#purpose = null;
    if (isThinking) this.#search("move");
    match.status(isThinking ? `${match.side(turn)} is thinking` : isAlone ? "Your move" : `${match.side(turn)} to move`);
    const dots = match.game.counted && !isThinking ? legal : [];
    match.board.mark(dots.map((move) => match.over(move, `<circle class="legal" r="11"/>`)).join(""));
    match.board.label(new Map());
    this.#hint.disabled = isThinking || match.isOver;
    byId("undo", HTMLButtonElement).disabled = match.lastPlaced((move) => this.canUndo(move)) < 0;
    setText("goal", match.game.goal);
    const list = byId("moves", HTMLElement);
    draw(list, match.moves.map(({ name, player }) => `<li><span class="swatch p${player}"></span>${name}</li>`).join(""));
    list.scrollTop = list.scrollHeight;
  }

  /** @param {"move" | "hint"} purpose */
  #search(purpose) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const level = Number(this.#level.value);
    this.#match.arm(purpose === "hint" ? FULL_STRENGTH : { level, seed, scoring: false });
    this.#purpose = purpose;
    this.#answer = null;
    this.#scans = 0;
    this.#startedMs = performance.now();
    if (purpose === "hint") this.#match.note("Looking for a good move…");
  }

  /** @param {number} frameMs The time since the last frame. */
  frame(frameMs) {
    if (!this.#purpose && this.#frames.length === FRAMES_SHOWN) return;
    const beforeMs = performance.now();
    if (this.#purpose && !this.#answer) this.#scan();
    const searchMs = performance.now() - beforeMs;
    this.#frames = [...this.#frames, { frameMs, searchMs }].slice(-FRAMES_SHOWN);
    draw(byId("frames", SVGSVGElement), frameChart(this.#frames));
    const isDue = this.#calm.matches || beforeMs - this.#startedMs >= REPLY_MS;
    if (this.#purpose && this.#answer && isDue) this.#deliver(this.#answer.name);
  }

  #scan() {
    const { done, steps, best } = this.#match.engine.scan({ execute: true, steps: STEPS_PER_SCAN });
    if (done) this.#answer = best;
    setText("play-steps", count(steps));
    setText("play-frames", count(++this.#scans));
    setText("play-depth", `${best?.depth ?? 0}`);
    setText("play-score", best?.depth ? scoreLabel(best) : done ? "random" : "–");
  }

  /** @param {string} name */
  #deliver(name) {
    const match = this.#match;
    if (this.#purpose === "move") return match.play(name);
    this.refresh();
    match.board.mark(match.over(match.legalMove(name), `<circle class="hint" r="34"/>`));
    match.note(`Try ${match.position.byColumn ? "column " : ""}${name}.`);
  }
}
