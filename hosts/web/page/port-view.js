// The ST port's two variants side by side, on a position that one can edit.

import { Board, stone } from "./board.js";
import { byId, draw, onClick, setText } from "./dom.js";
import { Refusal } from "./engine.js";
import { count, sentence } from "./format.js";
import { GAMES } from "./games.js";

/** @import { Engine, Pair, Scored, StNode } from "./engine.js" */
/** @typedef {"original" | "corrected"} Variant */

const STEPS_PER_FRAME = 40_000;
const MARKS = ".XO";
/** O to move, and the original throws away a draw. */
const EXAMPLES = ["XX..O....", "........X"];
/** @type {Variant[]} */
const VARIANTS = ["original", "corrected"];

export class PortView {
  #engine;
  #board;
  #turn = byId("port-turn", HTMLSelectElement);
  #slider = byId("port-step", HTMLInputElement);
  #controls = [
    this.#slider,
    onClick("port-next", () => this.#nextLoss()),
    onClick("port-one", () => this.#seek(this.#pair.steps + 1, false)),
    onClick("port-deciding", () => this.#seekDecidingStep()),
  ];
  #example = 0;
  #cells = [...EXAMPLES[0]].map((mark) => MARKS.indexOf(mark));
  #pair;
  /** The whole search, once it has run. @type {Pair | null} */
  #ending = null;
  /** Where the frames to come are to take the search. @type {{step: number, stopAtLoss: boolean} | null} */
  #goal = null;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#pair = this.#start();
    this.#board = new Board(byId("editor", SVGSVGElement), GAMES[0], this.#pair.position);
    this.#board.onPick = (cell) => this.#edit(this.#cells.with(cell, (this.#cells[cell] + 1) % 3));
    this.#turn.addEventListener("change", () => this.refresh());
    this.#slider.addEventListener("input", () => this.#seek(this.#slider.valueAsNumber, false));
    onClick("port-clear", () => this.#edit(this.#cells.map(() => 0)));
    onClick("port-example", () => {
      this.#example = (this.#example + 1) % EXAMPLES.length;
      this.#turn.value = "O";
      this.#edit([...EXAMPLES[this.#example]].map((mark) => MARKS.indexOf(mark)));
    });
  }

  #start(turn = this.#turn.value) {
    return this.#engine.startPair(`${this.#cells.map((cell) => MARKS[cell]).join("")} ${turn}`);
  }

  /** Why the library does not search this position, if it does not. @param {string} turn */
  #refusal(turn) {
    try {
      this.#pair = this.#start(turn);
      return null;
    } catch (error) {
      if (error instanceof Refusal) return sentence(error.message);
      throw error;
    }
  }

  /** Changes the side to move too, if only the other one fits. @param {number[]} cells */
  #edit(cells) {
    this.#cells = cells;
    const other = this.#turn.value === "X" ? "O" : "X";
    if (this.#refusal(this.#turn.value) && !this.#refusal(other)) this.#turn.value = other;
    this.refresh();
  }

  refresh() {
    const refusal = this.#refusal(this.#turn.value);
    this.#board.show(this.#cells, null);
    this.#ending = null;
    this.#goal = refusal ? null : { step: Infinity, stopAtLoss: false };
    setText("port-note", refusal ?? "Choose a cell to change it.");
    byId("port-note", HTMLElement).classList.toggle("loss", refusal !== null);
    setText("port-step-text", "");
    for (const control of this.#controls) control.disabled = true;
    for (const variant of VARIANTS) {
      draw(byId(`${variant}-answer`, HTMLElement), `<p class="help">${refusal ? "No position to search." : "Searching…"}</p>`);
      draw(byId(`${variant}-line`, HTMLElement), "");
    }
  }

  /** @param {number} step @param {boolean} stopAtLoss */
  #seek(step, stopAtLoss) {
    if (step < this.#pair.steps) this.#pair = this.#start();
    this.#goal = { step, stopAtLoss };
  }

  #nextLoss() {
    if (this.#pair.original.best) this.#pair = this.#start();
    this.#seek(Infinity, true);
  }

  /** Stops just before the root takes the move that the original answers with. */
  #seekDecidingStep() {
    if (this.#ending) this.#seek(this.#ending.decidedAt - 1, false);
  }

  frame() {
    if (!this.#goal) return;
    const { step, stopAtLoss } = this.#goal;
    const pair = (this.#pair = this.#engine.stepPair(Math.min(step - this.#pair.steps, STEPS_PER_FRAME), stopAtLoss));
    if (!pair.original.best && pair.steps < step && !(stopAtLoss && pair.lost)) return;
    this.#goal = null;
    if (this.#ending) this.#showStacks(this.#ending);
    else this.#showAnswers(pair);
  }

  /** @param {Pair} ending */
  #showAnswers(ending) {
    this.#ending = ending;
    this.#slider.max = `${ending.steps}`;
    for (const control of this.#controls) control.disabled = false;
    for (const variant of VARIANTS) draw(byId(`${variant}-answer`, HTMLElement), answer(ending, variant));
    this.#seekDecidingStep();
  }

  /** @param {Pair} ending */
  #showStacks(ending) {
    const pair = this.#pair;
    this.#slider.value = `${pair.steps}`;
    setText("port-step-text", `${count(pair.steps)} of ${count(ending.steps)}`);
    const empty = `<li class="help">${pair.steps ? "None: the search has ended." : "None yet."}</li>`;
    for (const variant of VARIANTS) {
      const nodes = pair[variant].line.map((node, depth) => nodeRow(pair, node, depth));
      draw(byId(`${variant}-line`, HTMLElement), nodes.join("") || empty);
    }
  }
}

/** A small board with one cell picked out. @param {number[]} cells @param {number} picked */
function miniature(cells, picked) {
  const tiles = cells.map((player, cell) =>
    `<g transform="translate(${(cell % 3) * 100 + 50},${Math.floor(cell / 3) * 100 + 50})">` +
    `<rect class="tile ${cell === picked ? "picked" : ""}" x="-46" y="-46" width="92" height="92" rx="12"/>` +
    `${player ? stone("marks", player) : ""}</g>`);
  return `<svg class="miniature" data-look="marks" viewBox="0 0 300 300" aria-hidden="true">${tiles.join("")}</svg>`;
}

/** @param {Pair} ending @param {Variant} variant */
function answer({ position, judged, ...sides }, variant) {
  const best = /** @type {Scored} */ (sides[variant].best);
  const worth = judged.find(({ name }) => name === best.name)?.result;
  const cell = position.names.indexOf(best.name);
  const verdict = worth === best.result ? `It promises a ${worth}, and keeps it.` : `It promises a ${best.result}, but this is a ${worth}.`;
  return `<div class="${worth === best.result ? "right" : "wrong"}">${miniature(position.cells.with(cell, position.turn), cell)}` +
    `<p><strong>Plays ${best.name}</strong> ${verdict}</p></div>`;
}

/** @param {Pair} pair @param {StNode} node @param {number} depth */
function nodeRow({ position, corrected }, { cells, movePos, tempScore }, depth) {
  const kept = corrected.line[depth].movePos;
  const name = position.names[movePos] ?? "–";
  const move = movePos === kept ? `<b>${name}</b>` : `<s>${position.names[kept]}</s> <b>${name}</b>`;
  const score = Math.abs(tempScore) > 10 ? "–" : `${tempScore}`.replace("-", "−");
  return `<li class="${movePos === kept ? "" : "wrong"}">${miniature(cells, movePos)}` +
    `<span>movePos ${move}</span><span>score <b>${score}</b></span></li>`;
}
