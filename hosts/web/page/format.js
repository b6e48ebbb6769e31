// Numbers and scores as people read them.

/** @import { Scored } from "./engine.js" */

/** @param {number} number */
export const count = (number) => number.toLocaleString("en");

/** @param {number} number */
function signed(number) {
  const size = Math.abs(number);
  const digits = size < 1000 ? `${size}` : `${Math.round(size / 1000)}k`;
  return `${["−", "", "+"][Math.sign(number) + 1]}${digits}`;
}

/** At most four characters, to fit a cell. @param {Scored} scored */
export function scoreLabel({ result, score, isEstimate, plies, margin }) {
  if (result === "draw") return "=";
  if (isEstimate) return signed(score);
  const letter = score > 0 ? "W" : "L";
  if (result === "unknown") return `${letter}?`;
  return letter + (plies ?? (margin === null ? "" : signed(margin)));
}

/** @param {string} text */
export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
