// Measures the page in Chromium: the first stone, the longest task, and the dead stones.

import { existsSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../browser.js";
import { playedGame } from "../gtp.js";
import { Site } from "../tests/site.js";

const FINISHED_GAMES = new URL("../../../shared/data/dead-stones.jsonl", import.meta.url);
const server = await serve();
const browser = await chromium.launch(launchOptions);
const newSite = async () => new Site(await browser.newPage({ baseURL: server.url, viewport: { width: 1280, height: 800 } }));
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;

async function firstStone() {
  const { page } = await newSite();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    const timer = setInterval(() => {
      const point = document.querySelector("[data-point=E5]");
      if (!point?.ariaLabel?.includes("black")) return point?.click();
      clearInterval(timer);
      requestAnimationFrame(() => console.info(performance.now()));
    }, 10);
  });
  // Polling would load Playwright's own script into the slowed page.
  const report = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto("./");
  const time = Number((await report).text());
  await page.close();
  return time;
}

/** The longest task on the page's thread while the end of a game is played and counted. */
async function longestTask(site, size, moves) {
  const before = (moves.length - 30) & ~1;
  await site.openGame({ size, moves: moves.slice(0, before).join(" ") });
  await site.worker();
  // Play begins once the page has loaded.
  await site.page.waitForTimeout(2000);
  await browser.startTracing(site.page, { categories: ["disabled-by-default-devtools.timeline"] });
  await site.page.evaluate(async (moves) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 600));
    for (const move of moves) {
      document.querySelector(`[data-point=${move}]`)?.click();
      await pause();
    }
    for (let turn = 0; turn < 60 && !document.querySelector(".prompt.good"); turn += 1) {
      document.querySelector(".controls button:last-child").click();
      if (document.querySelector("dialog[open]")) document.querySelector("dialog[open] .main").click();
      await pause();
    }
  }, moves.slice(before).filter((_, turn) => turn % 2 === 0));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const pages = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  return Math.max(...traceEvents.filter(({ name, tid, dur }) => name === "RunTask" && dur && pages.includes(tid)).map(({ dur }) => dur / 1000));
}

const visits = [];
for (let visit = 0; visit < 5; visit += 1) visits.push(await firstStone());
console.log(`The first stone is placed after ${visits.map(seconds).join(", ")}`);

for (const size of [9, 19]) {
  const [site, moves] = [await newSite(), await playedGame(size)];
  console.log(`${size}x${size}: the longest task takes ${(await longestTask(site, size, moves)).toFixed(0)} ms`);
  await site.page.close();
}

if (existsSync(FINISHED_GAMES)) {
  const [site, times] = [await newSite(), []];
  await site.open();
  await site.worker();
  for (const line of readFileSync(FINISHED_GAMES, "utf8").trim().split("\n")) {
    const { size, rows } = JSON.parse(line);
    const point = (at) => `[${String.fromCharCode(97 + (at % size), 97 + Math.floor(at / size))}]`;
    const stones = (mark) => [...rows.join("")].map((found, at) => (found === mark ? point(at) : "")).join("");
    await site.openRecord(`(;SZ[${size}]AB${stones("X")}AW${stones("O")};B[];W[])`);
    await site.button("To the end").click();
    const start = performance.now();
    await site.button("Count").click();
    await site.page.waitForFunction(() => document.querySelector(".panel").textContent.includes("with the crossed stones dead"));
    times.push(performance.now() - start);
  }
  console.log(`Dead stones take ${seconds(Math.max(...times))} (the slowest of ${times.length})`);
}

await browser.close();
server.stop();
