// Times a zip of 1,000 games into the library, and then a library of 10,000, in Chromium.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../browser.js";
import { zip } from "../zip.js";

const LETTERS = "abcdefghijklmnopqrs";

/** 220 moves on different points of a 19 x 19 board. */
function record(number) {
  const point = (turn) => (number + turn * 97) % 361;
  const moves = Array.from({ length: 220 }, (_, turn) => `;${"BW"[turn % 2]}[${LETTERS[point(turn) % 19]}${LETTERS[Math.floor(point(turn) / 19)]}]`);
  return `(;SZ[19]PB[Ann ${number}]PW[Bo]DT[2020-01-01]RU[Japanese]KM[6.5]RE[B+R]${moves.join("")})`;
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ baseURL: server.url });
await page.addInitScript(() => {
  const note = (list) => (window.longest = Math.max(window.longest ?? 0, ...list.getEntries().map((task) => task.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
});

async function time(name, act, text) {
  await page.evaluate(() => (window.longest = 0));
  const start = performance.now();
  await act();
  await page.waitForFunction((text) => document.body.textContent.includes(text), text, { polling: 20, timeout: 300_000 });
  const [seconds, longest] = [(performance.now() - start) / 1000, await page.evaluate(() => window.longest ?? 0)];
  console.log(`${name}: ${seconds.toFixed(2)} s, with no task over ${Math.max(50, Math.round(longest))} ms`);
}

const folder = mkdtempSync(join(tmpdir(), "hoshi-"));
await page.goto("./#/games");
for (const [first, count] of [[0, 1000], [1000, 9000]]) {
  const buffer = zip(Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.sgf`, record(first + at)])));
  // Playwright would hand over a buffer by a long task of its own.
  const path = join(folder, `${count}.zip`);
  writeFileSync(path, buffer);
  const open = () => page.getByLabel("Open a file").setInputFiles(path);
  await time(`A zip of ${count} games`, open, `${count} games were imported`);
}
await time("The library of 10,000 after a reload", () => page.reload(), "10000 games");
await time("Its first search", () => page.getByLabel("Search by player").fill("9999"), "1 of 10000");
await time("The next", () => page.getByLabel("Search by player").fill("999"), "19 of 10000");
await browser.close();
server.stop();
rmSync(folder, { recursive: true });
