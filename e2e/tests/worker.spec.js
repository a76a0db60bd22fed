import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "./site.js";

async function setThinkingTime(site, name) {
  await site.press(site.button("Settings"));
  await site.dialog.getByRole("radio", { name, exact: true }).check();
  await site.press(site.button("Close"));
}

/** Counts what the worker sends itself, which is one message for each slice of thinking. */
async function countSlices(worker) {
  await worker.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    self.slices = 0;
    MessagePort.prototype.postMessage = function (...message) {
      self.slices += 1;
      post.apply(this, message);
    };
  });
  return () => worker.evaluate(() => self.slices);
}

for (const stop of ["Undo", "New game"]) {
  test(`${stop} stops a long search, and the worker rests`, async ({ site, page }) => {
    await site.open("?size=19&level=hard");
    await setThinkingTime(site, "30 s");
    const slices = await countSlices(await site.worker());
    await site.play("D4");
    await expect.poll(slices).toBeGreaterThan(10);
    await site.press(site.button(stop));
    if (stop === "New game") await site.press(site.button("Start game"));
    await site.expectMyTurn();
    const atStop = await slices();
    await page.waitForTimeout(1000);
    expect(await slices()).toBeLessThanOrEqual(atStop + 2);
    await expect(site.stones()).toHaveCount(0);
  });
}

test("a hidden tab still gets its move, with no frames and one timer a second", async ({ site, page }) => {
  await site.prepareWorkers("self.setTimeout = self.setInterval = () => {};");
  await page.addInitScript(() => {
    const later = window.setTimeout;
    Object.defineProperties(document, { visibilityState: { value: "hidden" }, hidden: { value: true } });
    window.requestAnimationFrame = () => 0;
    window.setTimeout = (act, delay = 0) => later(act, delay + 1000 - ((Date.now() + delay) % 1000));
  });
  await site.open("?level=medium");
  await site.point("E5").dispatchEvent("click");
  await expect(site.stones("white")).toHaveCount(1);
});

test("a tab that is suspended in a search goes on with the same worker", async ({ site, page, context }) => {
  await site.open("?level=hard");
  const [first, session] = [await site.worker(), await context.newCDPSession(page)];
  await site.play("E5");
  await session.send("Page.setWebLifecycleState", { state: "frozen" });
  await sleep(6000);
  await session.send("Page.setWebLifecycleState", { state: "active" });
  await expect(site.stones("white")).toHaveCount(1);
  expect(await site.worker()).toBe(first);
});

test.describe("a worker", () => {
  test.use({ expectedErrors: /crash|fetch|Failed to load/i });

  const DEATHS = {
    crashes: () => setTimeout(() => reportError(new Error("crash"))),
    "dies without a word": () => setTimeout(() => self.close()),
  };
  for (const [name, die] of Object.entries(DEATHS)) {
    test(`that ${name} is restarted, and the game goes on`, async ({ site }) => {
      await site.open("?level=hard");
      const first = await site.worker();
      await site.play("E5");
      await first.evaluate(die);
      await expect(site.stones("white")).toHaveCount(1);
      expect(await site.worker()).not.toBe(first);
    });
  }

  test("that cannot load is reported, and tried again", async ({ site, context }) => {
    await context.route(/start-worker/, (route) => route.abort());
    await site.open();
    await site.play("E5");
    await expect(site.alert).toContainText("could not start");
    await context.unroute(/start-worker/);
    await expect(site.stones("white")).toHaveCount(1);
    await expect(site.alert).toBeHidden();
  });
});
