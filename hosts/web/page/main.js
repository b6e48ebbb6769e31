// Loads the engine, wires the shared controls, and gives each frame to the view that is open.

import { byId, draw, onClick } from "./dom.js";
import { Engine } from "./engine.js";
import { GAMES } from "./games.js";
import { Match } from "./match.js";
import { PlayView } from "./play-view.js";
import { PortView } from "./port-view.js";
import { ScanView } from "./scan-view.js";

const FIRST_GAME = GAMES[1];

/** @param {Match} match */
function offerGames(match) {
  const games = byId("games", HTMLElement);
  const sizes = byId("size", HTMLSelectElement);
  const begin = () => match.begin(match.game, Number(sizes.value));
  /** @param {import("./games.js").Game} game */
  const choose = (game) => {
    const ascending = (game.sizes ?? []).toSorted((a, b) => a - b);
    draw(sizes, ascending.map((size) => `<option value="${size}">${size} × ${size}</option>`).join(""));
    sizes.value = `${game.sizes?.[0]}`;
    sizes.hidden = !game.sizes;
    match.begin(game, Number(sizes.value));
  };
  draw(games, GAMES.map((game, index) =>
    `<label><input type="radio" name="game" value="${index}" ${game === FIRST_GAME ? "checked" : ""}>${game.title}</label>`).join(""));
  games.addEventListener("change", ({ target }) => choose(GAMES[Number(/** @type {HTMLInputElement} */ (target).value)]));
  sizes.addEventListener("change", begin);
  onClick("new", begin);
  choose(FIRST_GAME);
}

/** Shows the view that the address names. @returns {"play" | "scan" | "port"} */
function reveal() {
  const name = /** @type {const} */ (["scan", "port"]).find((name) => location.hash === `#${name}`) ?? "play";
  for (const part of document.querySelectorAll("[data-view]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-view~="${name}"]`));
  }
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.matches(`[href="#${name}"]`) ? "page" : null;
  }
  return name;
}

/** @param {Engine} engine */
function run(engine) {
  const match = new Match(engine, FIRST_GAME, 0);
  const views = { play: new PlayView(match), scan: new ScanView(match), port: new PortView(engine) };
  let open = reveal();
  const player = () => (open === "scan" ? views.scan : views.play);

  match.onChange = () => views[open].refresh();
  match.board.onPick = (cell) => player().takesMoves && match.play(match.moveAt(cell));
  match.board.preview = (cell) => (player().takesMoves ? match.preview(cell) : "");
  onClick("undo", () => match.undo((move) => player().canUndo(move)));
  addEventListener("hashchange", () => {
    open = reveal();
    match.note("");
    views[open].refresh();
  });
  offerGames(match);

  let lastMs = performance.now();
  /** @param {number} nowMs */
  const frame = (nowMs) => {
    views[open].frame(Math.max(nowMs - lastMs, 0));
    lastMs = nowMs;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/** @param {unknown} error */
function fail(error) {
  const failure = byId("failure", HTMLElement);
  failure.textContent = `The page has stopped: ${error instanceof Error ? error.message : error}`;
  failure.hidden = false;
}

addEventListener("error", (event) => fail(event.error ?? event.message));
Engine.load().then(run).catch(fail);
