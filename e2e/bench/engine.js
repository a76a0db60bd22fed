// Measures the engine in Chromium: its speed beside the native build, how soon it stops, and its memory.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { HOSHI, launchOptions, serve } from "../browser.js";
import { Site } from "../tests/site.js";

const server = await serve();
const browser = await chromium.launch(launchOptions);
const site = new Site(await browser.newPage({ baseURL: server.url }));
await site.open("?size=19&level=hard");
const worker = await site.worker();

const native = execFileSync(HOSHI, ["bench"], { encoding: "utf8" });
for (const [, size, rate] of native.matchAll(/(\d+)x\d+: +(\d+) playouts/g)) {
  const wasm = await worker.evaluate(([size, count]) => {
    self.hoshi.playoutWinrate(size, count / 2);
    const start = performance.now();
    self.hoshi.playoutWinrate(size, count);
    return (1000 * count) / (performance.now() - start);
  }, [Number(size), Number(rate)]);
  console.log(`${size}x${size}: ${rate} playouts/s natively, ${wasm.toFixed(0)} in wasm (${(wasm / rate).toFixed(2)}x)`);
}

await site.button("Settings").click();
await site.dialog.getByRole("radio", { name: "30 s" }).check();
await site.button("Close").click();

await worker.evaluate(() => self.addEventListener("message", () => (self.heardAt = Date.now())));
const delays = [];
for (let round = 0; round < 20; round += 1) {
  await site.play("D4");
  await site.page.waitForTimeout(200 + 7 * round);
  const pressedAt = await site.button("Undo").evaluate((button) => [Date.now(), button.click()][0]);
  await site.page.waitForTimeout(200);
  delays.push((await worker.evaluate(() => self.heardAt)) - pressedAt);
}
console.log(`Undo stops a search within ${Math.max(...delays)} ms (the slowest of ${delays.length})`);

for (const move of ["A1", "T1", "A19"]) {
  await site.play(move);
  await site.page.getByText("Your turn").waitFor({ timeout: 60_000 });
  const bytes = await worker.evaluate(() => self.hoshi.memory.buffer.byteLength);
  console.log(`Memory after a 30 s search on 19x19: ${(bytes / 2 ** 20).toFixed(0)} MB`);
}

await browser.close();
server.stop();
