// Measures the screen of a record in Chromium: a review, the analysis, and steps in a large tree.

import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../browser.js";
import { playedGame } from "../gtp.js";
import { Site } from "../tests/site.js";

const server = await serve();
const browser = await chromium.launch(launchOptions);
const newSite = async () => new Site(await browser.newPage({ baseURL: server.url, viewport: { width: 1280, height: 800 } }));
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;

/** The time from a click on a button until a frame has what `selector` matches. */
function timed(site, name, selector) {
  return site.button(name).evaluate(async (button, selector) => {
    const start = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    return performance.now() - start;
  }, selector);
}

async function repeated(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results.sort((a, b) => a - b);
}

/** Every node has three children, to a depth of eleven. A line of 300 moves comes first. */
function largeTree() {
  const move = (depth, at) => `;${"BW"[depth % 2]}[${String.fromCharCode(97 + (at % 19), 97 + Math.floor(at / 19))}]`;
  let left = 100_000 - 300;
  const branches = (depth) => [0, 1, 2].map((at) => (depth < 11 && left-- > 0 ? `(${move(depth, 3 * depth + at)}${branches(depth + 1)})` : "")).join("");
  return `(;SZ[19]${branches(0).replace(/\)/, Array.from({ length: 300 }, (_, at) => move(at + 1, 40 + ((7 * at) % 321))).join("") + ")")})`;
}

for (const size of [9, 19]) {
  const [site, moves] = [await newSite(), await playedGame(size)];
  await site.openGame({ size, moves: moves.join(" ") });
  await site.button("Confirm").click();
  const start = performance.now();
  await site.button("Review").click();
  await site.page.locator(".story").waitFor({ timeout: 300_000 });
  console.log(`${size}x${size}: a review of ${moves.length} moves takes ${seconds(performance.now() - start)}`);

  await site.page.getByRole("slider").fill(String(moves.length >> 1));
  const first = await timed(site, "Analyse", "[data-line]");
  const steps = await repeated(20, async () => {
    await site.page.waitForTimeout(300);
    return timed(site, "One move back", "[data-line]");
  });
  console.log(`${size}x${size}: the analysis shows moves after ${seconds(first)}, and after a step in ${seconds(steps[10])} (${seconds(steps[19])} at most)`);
  await site.page.close();
}

const site = await newSite();
await site.openRecord(largeTree());
await site.worker();
const steps = await repeated(300, () => timed(site, "One move forward", "main"));
console.log(`A step in a tree of 100,000 nodes takes ${steps[150].toFixed(0)} ms (${steps[299].toFixed(0)} ms at most)`);

await browser.close();
server.stop();
