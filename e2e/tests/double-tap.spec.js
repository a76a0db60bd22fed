// Every button that changes the screen is pressed twice in quick succession. The second press must not
// reach any control: a listener behind the site's own counts the clicks that do.

import { setTimeout as sleep } from "node:timers/promises";
import { FINISHED, expect, test } from "./site.js";

/** Each way to press twice. The events carry their own times, so a slow machine changes nothing. */
const WAYS = {
  async tap(session, x, y) {
    const start = Date.now() / 1000;
    for (const [type, at, slip] of [["touchStart", 0, 0], ["touchEnd", 0.05], ["touchStart", 0.25, 4], ["touchEnd", 0.3]]) {
      const touchPoints = type === "touchStart" ? [{ x: x + slip, y: y - slip }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + at });
    }
  },
  async click(session, x, y) {
    const start = Date.now() / 1000;
    for (const [step, at] of [0, 0.05, 0.25, 0.3].entries()) {
      const type = step % 2 ? "mouseReleased" : "mousePressed";
      await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 + (step >> 1), timestamp: start + at });
    }
  },
  async Enter(session) {
    const start = Date.now() / 1000;
    for (const [step, at] of [0, 0.05, 0.25, 0.3].entries()) {
      const key = step % 2 ? { type: "keyUp" } : { type: "keyDown", text: "\r" };
      await session.send("Input.dispatchKeyEvent", { ...key, key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, timestamp: start + at });
      await sleep(30);
    }
  },
};

/** Returns a function that presses each of some named controls twice. */
async function impatient(site, way) {
  const { page } = site;
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(() => {
    window.presses = 0;
    document.addEventListener("click", () => (window.presses += 1), true);
    document.addEventListener("keydown", ({ target }) => (window.presses += Number(target.matches("[role=gridcell]"))), true);
  });
  return async (...names) => {
    for (const name of names) {
      const scope = (await site.dialog.isVisible()) ? site.dialog : page;
      const control = scope.getByRole("button", { name, exact: true }).or(scope.getByRole("link", { name, exact: true })).first();
      await expect(control).toBeEnabled();
      await control.scrollIntoViewIfNeeded();
      if (way === "Enter") await control.focus();
      await sleep(520);
      const { x, y, width, height } = await control.boundingBox();
      await page.evaluate(() => (window.presses = 0));
      await WAYS[way](session, x + width / 2, y + height / 2);
      await sleep(50);
      expect(await page.evaluate(() => window.presses), String(name)).toBe(1);
    }
  };
}

const DEVICES = [["tap", "@phone", 360, 640], ["tap", "@phone @long", 390, 844], ["click", "", 1280, 800], ["Enter", "", 1280, 800]];

for (const [way, profile, width, height] of DEVICES) {
  test.describe(`a double ${way} at ${width} x ${height} ${profile}`, () => {
    test.use({ viewport: { width, height } });

    test("is one in a game", async ({ site, page }) => {
      const twice = await impatient(site, way);
      await site.openGame({ moves: `${FINISHED} pass` });
      await twice("New game", "Cancel", "Settings", "Close", "Save and share", "Close", "Hints and more", "Estimate");
      await twice("Resign", "Keep playing", "Pass", "Keep playing");
      await expect(page.getByRole("option")).toHaveCount(28);
      await twice("Pass", "Pass and count", "Play it out");
      await expect(site.prompt).toContainText(/in dispute|marked stones/);
      await site.openGame({ moves: `${FINISHED} pass pass` });
      await twice("Confirm");
      await expect(site.prompt).toContainText("You won");
      await twice("Rematch", "Resign", "Resign", "Rematch", "New game", "Start game");
      await site.expectMyTurn();
      await expect(page.getByRole("option")).toHaveCount(0);
    });

    test("is one in a review, the library and a lesson", async ({ site, page }) => {
      const twice = await impatient(site, way);
      await site.openGame({ moves: `${FINISHED} pass pass` });
      await twice("Confirm", "Review", /^See/, "Show answer", "Try again", "Play from here", "Easy");
      await site.play("A5");
      await twice("Games", "Delete");
      await expect(page.getByRole("listitem")).toHaveCount(1);
      await twice("Undo", "Open", "Games", "Resume", "Learn", "Capturing");
      await site.tap("A1");
      await twice("Try again");
      await site.tap("D3");
      await twice("Next problem");
      await expect(site.panel).toContainText("Capture the marked group");
      await twice("All lessons", "Play");
    });
  });
}

test("Undo, and stepping through a game, repeat at any speed @phone", async ({ site, page }) => {
  await site.open("?level=none");
  await site.play("E5 C3 G7 G3 C7");
  const session = await page.context().newCDPSession(page);
  for (const [name, stones] of [["Undo", 3], ["One move back", 1]]) {
    const { x, y, width, height } = await site.button(name).boundingBox();
    await WAYS.tap(session, x + width / 2, y + height / 2);
    await expect(site.stones()).toHaveCount(stones);
  }
});
