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

/** Visits each kind of screen by its structure, since the labels differ by language. */
async function expectNoCutText(site) {
  const { page } = site;
  const click = (selector) => page.locator(selector).first().dispatchEvent("click");
  const check = async (screen) => {
    for (const [width, height] of [[320, 568], [568, 320], [640, 360], [360, 640]]) {
      await page.setViewportSize({ width, height });
      expect.soft(await site.overflow(), `${screen} at ${width} x ${height}`).toEqual([]);
    }
  };
  await site.open("?level=12");
  await check("first visit");
  for (const opener of [".actions button", ".actions button + button", "nav button", ".controls button", ".controls :nth-child(3)"]) {
    await click(opener);
    await check(`the dialog of ${opener}`);
    await page.keyboard.press("Escape");
  }
  await site.openGame({ moves: `${FINISHED} pass`, level: "medium" });
  await check("after a pass");
  await click(".moves button");
  await check("looking back");
  for (const selector of [".controls .main", ".controls .main", "dialog .main"]) await click(selector);
  await page.locator(".card.counted").first().waitFor();
  await check("scoring");
  await click(".controls .main");
  await site.alert.waitFor();
  await check("result, with a toast");
  await click(".toast .icon");
  await check("result");
  await click(".controls :nth-child(3)");
  await page.locator(".graph .mistakes[d^=M]").waitFor({ state: "attached" });
  await page.locator("progress").waitFor({ state: "detached" });
  await check("review");
  await click(".steps .main");
  await check("mistake");
  await click(".steps .main");
  await check("answer");
  await click(".stepper button");
  await click(".actions button");
  await page.locator(".suggestions button").first().waitFor();
  await check("analysis");
  for (const address of ["editor", "games", "how-to-play", "lessons/ladders", "lessons/shape", "progress", "lessons/counting"]) {
    await page.goto(`./#/${address}`);
    await check(address);
  }
}

for (const locale of ["en-GB", "zh-CN", "ja-JP", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("no text is cut on the smallest phones, upright or on their side @phone", ({ site }) => expectNoCutText(site));
  });
}

test("a toast covers no control, and leaves by itself @both", async ({ site, page }) => {
  await site.open("?size=20");
  const covered = await site.alert.evaluate((toast) => {
    const box = toast.getBoundingClientRect();
    const overlaps = ({ left, right, top, bottom }) => left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    const controls = [...document.querySelectorAll("button, a, [role=grid]")].filter((control) => !toast.contains(control));
    return controls.filter((control) => overlaps(control.getBoundingClientRect())).map((control) => control.outerHTML);
  });
  expect(covered).toEqual([]);
  await expect(site.alert).toBeHidden();
  await expect(page.getByRole("link", { name: /New to Go/ })).toBeVisible();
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
  await site.go("Learn");
  await expect(page.locator(".lead")).toContainText(/Go.*Weiqi.*Baduk.*2,500 years.*surround more/);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(
    [/Learn by playing/, /Problems/, /turns/, /sizes/, /Liberties/, /Captures/, /suicide/, /Ko/, /Passing/, /Scoring/, /Komi/, /levels/, /Tapping/, /Credits/],
  );
  await expect(page.locator("figure .board")).toHaveCount(8);
  expect(page.url()).toMatch(/\/#\/how-to-play$/);
  await page.goBack();
  await site.expectPoint("E5", "black stone");
});
