// The WebAssembly module. Every rule and every search is on the far side of this file.

/**
 * @typedef {{name: string, player: number, cell: number | null}} Placement A pass has no cell.
 *
 * @typedef {object} Position
 * @property {number} width
 * @property {number} height
 * @property {number[]} cells 0 for empty, else the owner: 1 or 2.
 * @property {string[]} names Of the cells.
 * @property {boolean} byColumn Whether a move names a column.
 * @property {number} turn
 * @property {number | null} winner 0 for a draw, and null while the game goes on.
 * @property {boolean} mustPass
 * @property {Placement[]} legal
 *
 * @typedef {object} Scored
 * @property {string} name
 * @property {number} score
 * @property {boolean} isEstimate
 * @property {"unknown" | "win" | "draw" | "loss"} result
 * @property {number | null} plies
 * @property {number | null} margin
 * @property {number} depth
 *
 * @typedef {object} Scan
 * @property {boolean} busy
 * @property {boolean} done
 * @property {number} steps
 * @property {Scored | null} best
 * @property {Placement[]} path The moves on the stack.
 * @property {Scored[]} scores
 *
 * @typedef {{level: number, seed: number, scoring: boolean}} Strength
 * @typedef {{execute: boolean, abort?: boolean, steps: number, oneStep?: boolean}} Pins
 * @typedef {{cells: number[], tempScore: number, movePos: number}} StNode
 * @typedef {{best: Scored | null, line: StNode[]}} StSide
 *
 * @typedef {object} Pair
 * @property {Position} position
 * @property {number} steps
 * @property {boolean} lost Whether the last step made the original lose a move.
 * @property {number} decidedAt The last step so far that gave the original's root a move.
 * @property {Scored[]} judged What each move is worth.
 * @property {StSide} original
 * @property {StSide} corrected
 */

/** The block's `us_per_scan`: it leaves most of a 60 Hz frame to the page. */
export const US_PER_SCAN = 6000;

/** The library's reason for not taking a move or a position. */
export class Refusal extends Error {}

export class Engine {
  /** @type {Record<string, (...args: (number | boolean)[]) => number>} */
  #exports = {};
  #request = "";
  #reply = "";

  static async load() {
    const response = await fetch("scanmax.wasm");
    if (!response.ok) throw new Error(`scanmax.wasm: HTTP status ${response.status}`);
    const engine = new Engine();
    /** @type {(start: number, length: number) => Uint8Array} */
    const bytes = (start, length) => new Uint8Array(memory.buffer, start, length);
    const page = {
      /** @type {(start: number, capacity: number) => number} */
      fetch_text: (start, capacity) =>
        new TextEncoder().encodeInto(engine.#request, bytes(start, capacity)).written,
      /** @type {(start: number, length: number) => void} */
      take_text: (start, length) => {
        engine.#reply = new TextDecoder().decode(bytes(start, length));
      },
      now_us: () => performance.now() * 1000,
    };
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { page });
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    engine.#exports = /** @type {any} */ (instance.exports);
    return engine;
  }

  /** @param {string} name @param {string} text @param {(number | boolean)[]} args */
  #call(name, text, ...args) {
    this.#request = text;
    if (!this.#exports[name](...args)) throw new Refusal(this.#reply);
    return JSON.parse(this.#reply);
  }

  /** @param {string} game @param {number} size @param {Strength} strength @returns {Position} */
  open(game, size, { level, seed, scoring }) {
    return this.#call("open", game, size, level, seed, scoring);
  }

  /** @param {string} move @returns {Position} */
  play(move) {
    return this.#call("play", move);
  }

  /** @param {Pins} pins @returns {Scan} */
  scan({ execute, abort = false, steps, oneStep = false }) {
    return this.#call("scan", "", execute, abort, steps, US_PER_SCAN, oneStep);
  }

  /** @param {string} diagram @returns {Pair} */
  startPair(diagram) {
    return this.#call("pair_start", diagram);
  }

  /** @param {number} budget @param {boolean} stopAtLoss @returns {Pair} */
  stepPair(budget, stopAtLoss) {
    return this.#call("pair_step", "", budget, stopAtLoss);
  }
}
