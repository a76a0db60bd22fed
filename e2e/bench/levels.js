// Measures in Chromium how long some ranked levels think, over a game on 19 x 19.

import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../browser.js";
import { startPlayer } from "../gtp.js";
import { Site } from "../tests/site.js";

const [server, browser] = [await serve(), await chromium.launch(launchOptions)];

/** Keeps the time from each question to the worker's last word on it. */
function timeQuestions() {
  const post = Worker.prototype.postMessage;
  window.times = [];
  Worker.prototype.postMessage = function (...message) {
    const [start, at] = [performance.now(), window.times.length];
    this.listener?.abort();
    this.listener = new AbortController();
    this.addEventListener("message", () => (window.times[at] = performance.now() - start), { signal: this.listener.signal });
    post.apply(this, message);
  };
}

for (const level of ["1k", "5d"]) {
  const [site, player] = [new Site(await browser.newPage({ baseURL: server.url })), startPlayer()];
  await site.page.addInitScript(timeQuestions);
  await site.hurry();
  await site.open(`?size=19&level=${level}`);
  await site.worker();
  await site.page.evaluate(() => (window.times = []));
  await player.ask("boardsize 19");
  for (let move; (move = await player.ask("genmove black")) !== "pass"; ) {
    await site.play(move);
    const heard = () => /^White (?:played (\w+)|passed)/.exec(document.querySelector("#announcements").textContent);
    await player.ask(`play white ${(await (await site.page.waitForFunction(heard)).jsonValue())[1] ?? "pass"}`);
  }
  const times = (await site.page.evaluate(() => window.times)).map(Math.round).sort((a, b) => a - b);
  const [median, most, longest] = [0.5, 0.9, 1].map((share) => times[Math.floor(share * (times.length - 1))]);
  console.log(`${level}: ${median} ms in the median, ${most} ms for nine in ten, and ${longest} ms at most (${times.length} moves)`);
  player.stop();
  await site.page.close();
}
await browser.close();
server.stop();
