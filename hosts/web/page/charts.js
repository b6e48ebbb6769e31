// The frame chart and the timing diagram, as SVG 360 units wide.

import { repeat } from "./dom.js";
import { US_PER_SCAN } from "./engine.js";
import { count } from "./format.js";

/** @typedef {{frameMs: number, searchMs: number}} Frame */
/** @typedef {{scan: number, execute: boolean, busy: boolean, done: boolean, stack: number}} Sample */

export const FRAMES_SHOWN = 90;
/** The first scans stay in view, so that the rising edge does; a break stands for those left out. */
export const FIRST_SCANS = 6;
export const SCANS_SHOWN = 36;

const LEFT = 58;
const WIDTH = 360 - LEFT;

/** @param {Frame[]} frames */
export function frameChart(frames) {
  const [floor, topMs] = [100, 22];
  const height = (/** @type {number} */ ms) => Math.min(ms / topMs, 1) * floor;
  /** @type {(key: keyof Frame) => string} */
  const bars = (key) => repeat(frames.length, (index) =>
    `M${LEFT + ((index + 0.5) * WIDTH) / FRAMES_SHOWN} ${floor}v${-height(frames[index][key])}`);
  /** @type {(ms: number, label: string) => string} */
  const rule = (ms, label) =>
    `<path class="rule" d="M${LEFT} ${floor - height(ms)}h${WIDTH}"/><text y="${floor - height(ms)}">${label}</text>`;
  return `<path class="frame" d="${bars("frameMs")}"/><path class="search" d="${bars("searchMs")}"/>` +
    rule(1000 / 60, "60 Hz") + rule(US_PER_SCAN / 1000, "budget");
}

const SLOT = WIDTH / SCANS_SHOWN;
const LANE = 33;
const HIGH = 18;
const xOf = (/** @type {number} */ index) => LEFT + index * SLOT;

/** @param {Sample[]} samples */
export function timingDiagram(samples) {
  const bottom = 4 * LANE + 8;
  const ticks = repeat(SCANS_SHOWN + 1, (index) => `M${xOf(index)} 0V${bottom}`);
  const signals = /** @type {const} */ (["execute", "busy", "done"]);
  return `<path class="ticks" d="${ticks}"/>` +
    signals.map((signal, lane) => wave(samples, signal, (lane + 1) * LANE - 8)).join("") +
    stackBars(samples, bottom) + axis(samples, bottom);
}

/** @param {Sample[]} samples @param {"execute" | "busy" | "done"} signal @param {number} low */
function wave(samples, signal, low) {
  const edges = samples.map((sample) => `V${sample[signal] ? low - HIGH : low}h${SLOT}`).join("");
  const line = `M${LEFT} ${low}${edges}`;
  return `<g class="wave ${signal} ${samples.at(-1)?.[signal] ? "on" : ""}"><text y="${low - HIGH / 2}">${signal}</text>` +
    `<path class="area" d="${line}V${low}Z"/><path class="line" d="${line}"/></g>`;
}

/** @param {Sample[]} samples @param {number} floor */
function stackBars(samples, floor) {
  const unit = LANE / Math.max(8, ...samples.map(({ stack }) => stack));
  const bars = samples.map(({ stack }, index) => `M${xOf(index + 0.5)} ${floor}v${-stack * unit}`);
  return `<text y="${floor - HIGH / 2}">stack</text><path class="heights" d="${bars.join("")}"/>`;
}

/** @param {Sample[]} samples @param {number} bottom */
function axis(samples, bottom) {
  /** @type {(index: number, anchor: string) => string} */
  const number = (index, anchor) => samples[index]
    ? `<text x="${xOf(index + (anchor === "end" ? 1 : 0))}" y="${bottom + 11}" text-anchor="${anchor}">${count(samples[index].scan)}</text>`
    : "";
  const isBroken = samples[FIRST_SCANS]?.scan > FIRST_SCANS;
  const gap = `<path class="break" d="M${xOf(FIRST_SCANS) - 3} 0${"l6 7l-6 7".repeat(bottom / 14)}"/>`;
  return `<text y="${bottom + 11}">scan</text>` + number(1, "start") +
    (samples.length > 4 ? number(samples.length - 1, "end") : "") +
    (isBroken ? gap + number(FIRST_SCANS + 1, "start") : "");
}
