// Serves the page with the command that users run, and opens it in headless Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

async function addressOf(server) {
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\/\/127\.0\.0\.1:\d+\//);
    if (address) return address[0];
  }
  throw new Error(`serve ended without an address:\n${log}`);
}

export async function launch() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
  const server = spawn(fileURLToPath(new URL("../serve", import.meta.url)), ["0"]);
  process.on("exit", () => server.kill());
  const address = await addressOf(server);
  return {
    /** Runs `use` on a fresh page, and fails on any error, outside request or sideways scrolling. */
    async visit(view, device, use) {
      const context = await browser.newContext({ reducedMotion: "reduce", ...device });
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
      try {
        await page.goto(`${address}#${view}`);
        await page.locator("nav [aria-current]").waitFor();
        await use(page);
        assert.deepEqual(faults, []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      server.kill();
    },
  };
}

export const text = (page, id) => page.locator(`#${id}`).textContent();
export const number = async (page, id) => Number((await text(page, id)).replaceAll(",", ""));
export const until = (page, id, pattern) => page.locator(`#${id}`, { hasText: pattern }).waitFor();
export const cell = (page, index, board = "board") => page.locator(`#${board} [data-cell="${index}"]`);
export const chooseGame = (page, title) => page.getByRole("radio", { name: title }).check();
