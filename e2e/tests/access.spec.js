import AxeBuilder from "@axe-core/playwright";
import { FINISHED, expect, test } from "./site.js";

/** Visits every kind of screen, and calls `check` on each. */
async function tour(site, check) {
  const { page } = site;
  await site.open();
  await check("first visit");
  for (const name of ["New game", "Settings", "Save and share", "Hints and more", "Resign"]) {
    await site.press(site.button(name));
    await check(name);
    await page.keyboard.press("Escape");
  }
  await site.go("Learn");
  await check("How to play");
  await page.getByRole("link", { name: "Capturing" }).click();
  await site.tap("A1");
  await check("lesson");
  await site.open("#/problems");
  await site.press(site.button("Solution"));
  await check("problem");
  await site.openGame({ moves: `${FINISHED} pass pass` });
  await expect(site.button("Confirm")).toBeEnabled();
  await check("scoring");
  await site.press(page.getByRole("option", { name: /Move 27/ }));
  await check("looking back");
  await site.press(site.button("Back to the game"));
  await site.press(site.button("Confirm"));
  await check("result");
  await site.press(site.button("Review"));
  await expect(site.panel).toContainText(/leads by|even/);
  await check("review");
  await site.press(site.button("Analyse"));
  await site.press(site.button("To the start"));
  await page.locator("[data-line]").first().waitFor();
  await check("analysis");
  await site.press(site.button("Edit and variations"));
  await site.press(site.button("Comment"));
  await check("comment");
  await page.goto("./#/progress");
  await check("progress");
  await page.goto("./#/editor");
  await check("editor");
  await site.go("Games");
  await page.getByRole("link", { name: "Open" }).waitFor();
  await site.openRecord("no game");
  await site.alert.filter({ hasText: "not a Go game" }).waitFor();
  await check("library, with a message");
  await site.press(site.button("Delete"));
  await check("library, with a deleted game");
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ site, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await tour(site, async (screen) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), screen).toEqual([]);
    });
  });
}

test("a laptop's window holds at 200% zoom", async ({ site, page }) => {
  await page.setViewportSize({ width: 1280 / 2, height: 660 / 2 });
  await tour(site, async (screen) => {
    const isCut = (part) => !part.startsWith("HTML");
    expect.soft((await site.overflow()).filter(isCut), screen).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen).toBeLessThanOrEqual(0);
  });
});

test("in forced colours the stones keep theirs, and the turn has a border", async ({ site, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await site.open("?level=none");
  await site.play("E5 C3");
  await expect(page.locator(".placed .stone.white")).toHaveCSS("fill", /shell/);
  await expect(page.locator(".board")).toHaveCSS("background-image", /gradient/);
  await expect(site.card("Black")).toHaveCSS("outline-style", "solid");
  await expect(site.card("White")).toHaveCSS("outline-style", "none");
});

test("a game, its scoring and its review need only keys and the live region", async ({ site, page }) => {
  const tabTo = async (target) => {
    for (let tabs = 0; tabs < 40 && !(await target.evaluate((e) => e === document.activeElement)); tabs += 1) await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  const press = async (target) => {
    await tabTo(target);
    await page.keyboard.press("Enter");
  };
  const type = async (text, heard) => {
    await page.keyboard.type(`${text}\n`);
    await expect(site.spoken).toContainText(heard);
  };
  await site.open("?level=none");
  await tabTo(page.getByLabel("Type a point"));
  for (const move of FINISHED.split(" ")) await type(move.toLowerCase(), `played ${move}`);
  await type("Z9", "not a point of this board");
  await type("B5?", "White group of 1 stone: B5. It is in atari, with its last liberty at A5.");
  await type("?", /Black: E9, C8.*White: F9/);
  await type("pass", "White passed");
  await type("pass", "Black leads by 1.5 points");
  await site.expectPoint("B5", "white stone, dead");
  await site.expectPoint("A1", "empty, Black’s area");
  await type("B5", "B5 is marked alive");
  await press(site.button("Confirm"));
  await expect(site.spoken).toContainText("White won by 30.5 points");

  await press(site.button("Review"));
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.getByRole("button", { name: /^See/ }).waitFor();
  await press(page.getByRole("button", { name: /^See/ }));
  await expect(site.spoken).toContainText(/Move \d+: \w+ lost about/);
  await expect(site.spoken).toContainText("find a better move");
  await tabTo(site.button("One move back"));
  await press(site.button("Show answer"));
  await expect(site.button("Show me")).toBeVisible();
});

test("a dialog takes the focus, and gives it back", async ({ site, page }) => {
  await site.open();
  for (const name of ["New game", "Settings", "Save and share", "Hints and more", "Resign"]) {
    await site.button(name).press("Enter");
    await expect(site.dialog.locator(":focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(site.dialog).toBeHidden();
    await expect(site.button(name)).toBeFocused();
  }
});
