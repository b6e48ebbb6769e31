// The game in progress, which the play view and the scan view share.

import { Board, stone } from "./board.js";
import { byId, setText } from "./dom.js";
import { Refusal } from "./engine.js";
import { sentence } from "./format.js";

/** @import { Engine, Placement, Strength } from "./engine.js" */
/** @import { Game } from "./games.js" */

/** @type {Strength} */
export const FULL_STRENGTH = { level: 3, seed: 0, scoring: false };

export class Match {
  /** @type {Placement[]} */
  moves = [];
  /** Called after every change of position. */
  onChange = () => {};

  /** @param {Engine} engine @param {Game} game @param {number} size */
  constructor(engine, game, size) {
    this.engine = engine;
    this.game = game;
    this.size = size;
    this.position = engine.open(game.id, size, FULL_STRENGTH);
    this.board = new Board(byId("board", SVGSVGElement), game, this.position);
    this.board.onAim = (cell) => this.note(`Tap ${this.moveAt(cell)} again to play it.`);
  }

  get isOver() {
    return this.position.winner !== null;
  }

  /** @param {Game} game @param {number} size */
  begin(game, size) {
    this.game = game;
    this.size = size;
    this.moves = [];
    this.arm(FULL_STRENGTH);
    this.board.layOut(game, this.position);
    document.body.dataset.look = game.look;
    this.#changed();
  }

  /** Gives the engine an idle block at the present position. @param {Strength} strength */
  arm(strength) {
    this.position = this.engine.open(this.game.id, this.size, strength);
    for (const { name } of this.moves) this.position = this.engine.play(name);
  }

  /** Plays a move, or says why it cannot be played. @param {string} name */
  play(name) {
    const move = this.legalMove(name);
    try {
      this.position = this.engine.play(name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.note(sentence(error.message));
    }
    this.moves.push(/** @type {Placement} */ (move));
    setText("spoken", `${this.side(move?.player ?? 0)} plays ${name}`);
    if (this.position.mustPass) this.play("pass");
    else this.#changed();
  }

  /** Takes back the last such move, and all since. @param {(move: Placement) => boolean} test */
  undo(test) {
    const index = this.lastPlaced(test);
    if (index < 0) return;
    this.moves.length = index;
    this.arm(FULL_STRENGTH);
    this.#changed();
  }

  /** The index of the last such move that is no pass, or -1. @param {(move: Placement) => boolean} test */
  lastPlaced(test) {
    return this.moves.findLastIndex((move) => move.cell !== null && test(move));
  }

  /** The name of the move that choosing this cell means. @param {number} cell */
  moveAt(cell) {
    const { byColumn, width, names } = this.position;
    return byColumn ? `${(cell % width) + 1}` : names[cell];
  }

  /** @param {string} name */
  legalMove(name) {
    return this.position.legal.find((move) => move.name === name);
  }

  /** A faint stone where choosing this cell would put one. @param {number} cell */
  preview(cell) {
    const move = this.legalMove(this.moveAt(cell));
    return move ? this.over(move, stone(this.game.look, move.player)) : "";
  }

  /** Markup on a move's cell. @param {Placement | undefined} move @param {string} markup */
  over(move, markup) {
    return move && move.cell !== null ? this.board.geometry.at(move.cell, markup) : "";
  }

  /** @param {number} player */
  side(player) {
    return this.game.sides[player - 1];
  }

  /** Shows the result, or else this text. @param {string} text */
  status(text) {
    const { winner, turn, cells } = this.position;
    const result = winner ? `${this.side(winner)} wins` : "Draw";
    const discs = [1, 2].map((player) => cells.filter((cell) => cell === player).length);
    setText("status", (this.isOver ? result : text) + (this.game.counted ? ` · ${discs.join("–")}` : ""));
    byId("headline", HTMLElement).classList.toggle("over", this.isOver);
    byId("turn", HTMLElement).className = `swatch p${winner ?? turn}`;
  }

  /** @param {string} text */
  note(text) {
    setText("note", text);
  }

  #changed() {
    this.board.show(this.position.cells, this.moves[this.lastPlaced(() => true)]?.cell ?? null);
    // The note outlasts one move, as the computer's comes too soon for it to be read.
    const pass = this.moves.slice(-2).find(({ cell }) => cell === null);
    this.note(pass ? `${this.side(pass.player)} had no move and passed.` : "");
    this.onChange();
  }
}
