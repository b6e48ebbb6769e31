// The search block under a magnifying glass: one scan a frame, or one a click.

import { stone } from "./board.js";
import { FIRST_SCANS, SCANS_SHOWN, timingDiagram } from "./charts.js";
import { byId, draw, onClick, repeat, setText } from "./dom.js";
import { count, scoreLabel } from "./format.js";
import { FULL_STRENGTH } from "./match.js";

/** @import { Sample } from "./charts.js" */
/** @import { Scan, Scored } from "./engine.js" */
/** @import { Match } from "./match.js" */

const STACK_SLOTS = 18;
/** The scores that stand out; the rest are faint. */
const BADGES = 12;
/** After `done`, `execute` is held this long and then stays low as long, to show the handshake. */
const HOLD_SCANS = 3;

export class ScanView {
  takesMoves = true;
  #match;
  #slider = byId("budget", HTMLInputElement);
  #run = onClick("run", () => this.#toggle());
  #oneScan = onClick("one-scan", () => this.#nudge(false));
  #oneStep = onClick("one-step", () => this.#nudge(true));
  #playBest = onClick("play-best", () => this.#last?.best && this.#match.play(this.#last.best.name));
  #isPaused = false;
  /** @type {Scan | null} */
  #last = null;
  /** @type {Sample[]} */
  #samples = [];
  /** By the move's name. @type {Map<string, Scored>} */
  #scores = new Map();
  #scans = 0;
  #scansSinceDone = 0;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#slider.addEventListener("input", () => this.refresh());
  }

  /** 1, 2, 5, 10, 20 and so on. */
  get #budget() {
    const notch = this.#slider.valueAsNumber;
    return [1, 2, 5][notch % 3] * 10 ** Math.floor(notch / 3);
  }

  get #isFinished() {
    return this.#match.isOver || this.#scansSinceDone >= 2 * HOLD_SCANS;
  }

  get #isRunning() {
    return !this.#isPaused && !this.#isFinished;
  }

  canUndo() {
    return true;
  }

  refresh() {
    const match = this.#match;
    match.arm({ ...FULL_STRENGTH, scoring: true });
    this.#samples = [];
    this.#scores.clear();
    this.#scans = this.#scansSinceDone = 0;
    this.#scan(false, false);
    match.status(`${match.side(match.position.turn)} to move`);
    setText("budget-text", count(this.#budget));
    this.#slider.ariaValueText = count(this.#budget);
    byId("undo", HTMLButtonElement).disabled = match.moves.length === 0;
    for (const button of [this.#run, this.#oneScan, this.#oneStep]) button.disabled = match.isOver;
  }

  frame() {
    if (this.#isRunning) this.#advance(false);
  }

  #toggle() {
    this.#isPaused = this.#isRunning;
    if (this.#isFinished) this.refresh();
    this.#show();
  }

  /** @param {boolean} oneStep */
  #nudge(oneStep) {
    this.#isPaused = true;
    if (this.#isFinished) this.refresh();
    this.#advance(oneStep);
  }

  /** @param {boolean} oneStep */
  #advance(oneStep) {
    this.#scan(this.#scansSinceDone < HOLD_SCANS, oneStep);
  }

  /** @param {boolean} execute @param {boolean} oneStep */
  #scan(execute, oneStep) {
    const scan = (this.#last = this.#match.engine.scan({ execute, steps: this.#budget, oneStep }));
    if (execute && this.#scansSinceDone === 0) this.#scans++;
    if (scan.done || this.#scansSinceDone > 0) this.#scansSinceDone++;
    const { busy, done } = scan;
    const number = (this.#samples.at(-1)?.scan ?? -1) + 1;
    this.#samples.push({ scan: number, execute, busy, done, stack: stackHeight(scan) });
    if (this.#samples.length > SCANS_SHOWN) this.#samples.splice(FIRST_SCANS, 1);
    this.#keepScores(scan);
    this.#show();
  }

  /** Estimates of different depths do not compare, so a deeper one waits for the rest. @param {Scan} scan */
  #keepScores({ scores, best }) {
    for (const scored of scores) {
      const isAhead = scored.result === "unknown" && scored.depth > (best?.depth ?? 0);
      if (!isAhead || !this.#scores.has(scored.name)) this.#scores.set(scored.name, scored);
    }
  }

  #show() {
    const scan = this.#last;
    if (!scan) return;
    setText("run", this.#isRunning ? "Pause" : "Run");
    setText("scan-steps", count(scan.steps));
    setText("scan-count", count(this.#scans));
    setText("scan-depth", `${scan.best?.depth ?? 0}`);
    setText("scan-best", scan.best?.name ?? "–");
    setText("stack-size", `${stackHeight(scan)} deep`);
    this.#playBest.disabled = !scan.best;
    draw(byId("timing", SVGSVGElement), timingDiagram(this.#samples));
    draw(byId("stack", HTMLElement), stackSlots(scan));
    this.#match.board.mark(this.#pathMarks(scan));
    this.#match.board.label(this.#scoreLabels(scan));
  }

  /** The line being searched, as faint stones. @param {Scan} scan */
  #pathMarks({ path }) {
    const match = this.#match;
    return path.map((move) => match.over(move, stone(match.game.look, move.player, "ghost"))).join("");
  }

  /** @param {Scan} scan */
  #scoreLabels({ best }) {
    const cells = new Map(this.#match.position.legal.map(({ name, cell }) => [name, cell]));
    const ranked = [...this.#scores.values()].sort((a, b) => b.score - a.score);
    return new Map(ranked.map((scored, rank) => {
      const standing = scored.name === best?.name ? "best" : rank < BADGES ? "" : "minor";
      return [cells.get(scored.name), badge(scored, standing)];
    }));
  }
}

/** @param {Scan} scan */
const stackHeight = ({ busy, path }) => (busy ? path.length + 1 : 0);

/** @param {Scored} scored @param {string} standing */
function badge(scored, standing) {
  const kind = scored.isEstimate ? "" : scored.score > 0 ? "win" : "loss";
  return `<g class="score ${kind} ${standing}"><rect x="-36" y="-19" width="72" height="38" rx="19"/><text>${scoreLabel(scored)}</text></g>`;
}

/** @param {Scan} scan */
function stackSlots(scan) {
  const height = stackHeight(scan);
  return repeat(STACK_SLOTS, (slot) => {
    if (slot >= height) return `<li aria-hidden="true"></li>`;
    if (slot === STACK_SLOTS - 1 && height > STACK_SLOTS) return `<li class="used top">+${height - slot}</li>`;
    const move = scan.path[slot - 1];
    const text = move ? `<span class="swatch p${move.player}"></span>${move.name}` : "root";
    return `<li class="used ${slot === height - 1 ? "top" : ""}">${text}</li>`;
  });
}
