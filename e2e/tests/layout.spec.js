import { FINISHED, expect, test } from "./site.js";

const boxes = (page) =>
  page.locator(".board, .controls button").evaluateAll((all) => all.map((e) => e.getBoundingClientRect().toJSON()));

async function expectStillThroughAGame(site) {
  await site.openGame({ moves: `${FINISHED} pass`, level: "medium" });
  const first = await boxes(site.page);
  const expectStill = async (words) => {
    await expect(site.prompt).toContainText(words);
    expect(await boxes(site.page)).toEqual(first);
    expect(await site.overflow()).toEqual([]);
  };
  await site.tap("E5");
  await expectStill("already has a stone");
  await site.play("pass");
  await site.press(site.button("Pass and count"));
  await expectStill("Crossed stones");
  await site.tap("B5");
  await site.press(site.button("Confirm"));
  await expectStill("The computer won by");
}

test("nothing moves, scrolls or is cut off as the phases change @all", async ({ site }) => {
  await expectStillThroughAGame(site);
});

test("nor on a phone on its side @phone", async ({ site, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await expectStillThroughAGame(site);
});

test("the header fits the narrowest phone, whatever the font @phone", async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await site.open();
  await page.locator("header").evaluate((header) => (header.style.fontFamily = "monospace"));
  expect((await site.overflow()).filter((part) => part.startsWith("HEADER"))).toEqual([]);
});

test("the board fills the phone, turned and turned back @phone", async ({ site, page }) => {
  await site.open();
  for (const [width, height, board] of [[360, 640, 360], [640, 360, 352], [360, 640, 360]]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.locator(".board").boundingBox()).toMatchObject({ width: board, height: board });
  }
});

test("How to play covers the game, with diagrams, and leaves the game as it was @all", async ({ site, page }) => {
  await site.open("?level=none");
  await site.play("E5");
  await site.press(page.getByRole("link", { name: "How to play" }));
  await expect(page.locator(".lead")).toContainText(/Go.*Weiqi.*Baduk.*2,500 years.*surround more/);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(
    [/Learn by playing/, /turns/, /sizes/, /Liberties/, /Captures/, /suicide/, /Ko/, /Passing/, /Scoring/, /Komi/, /levels/, /Tapping/, /Credits/],
  );
  await expect(page.locator("figure .board")).toHaveCount(8);
  expect(page.url()).toMatch(/\/#\/how-to-play$/);
  await page.goBack();
  await site.expectPoint("E5", "black stone");
});
