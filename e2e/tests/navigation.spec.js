import { expect, test } from "./site.js";

const RECORD = "(;SZ[9]PB[Ann];B[ee];W[cc];B[gc];W[cg])";

/** Runs `check` after a reload, after Back from another screen, and after Forward. */
async function expectOnEachReturn(site, check) {
  const { page } = site;
  await page.reload();
  await check();
  await site.go("Play");
  await page.goBack();
  await check();
  await page.goBack();
  await page.goForward();
  await check();
}

test("every screen has the same four places, and marks its own @both", async ({ site, page }) => {
  await site.openRecord(RECORD);
  await site.board.waitFor();
  for (const [address, place] of [[page.url(), "Games"], ["#/", "Play"], ["#/how-to-play", "Learn"], ["#/lessons/ko", "Learn"], ["#/games", "Games"]]) {
    await page.goto(address);
    await expect(page.getByRole("navigation").locator("a, button")).toHaveText(["Play", "Learn", "Games", "Settings"]);
    await expect(site.place(place)).toHaveAttribute("aria-current", "page");
    await site.press(site.button("Settings"));
    await site.press(site.button("Close"));
  }
});

test("a record returns to its move, in a line that was tried @both", async ({ site }) => {
  await site.openRecord(RECORD);
  await site.press(site.button("One move forward"));
  await site.play("A1 B2");
  await site.press(site.button("One move back"));
  await expectOnEachReturn(site, () => expect(site.panel).toContainText("Move 2: White, A1"));
  await site.press(site.button("One move forward"));
  await site.expectPoint("B2", "black stone");
});

test("a lesson returns to its problem", async ({ site, page }) => {
  await site.open();
  await page.goto("./#/lessons/capture");
  await site.tap("D3");
  await site.press(site.button("Next problem"));
  await expectOnEachReturn(site, () => expect(page.locator(".heading")).toContainText("Problem 2 of 3"));
});

for (const place of ["Learn", "Games"]) {
  test(`${place} returns to its scroll position @phone`, async ({ site, page }) => {
    const file = (number) => ["games", `file-${number}`, JSON.stringify({ version: 1, added: 0, sgf: RECORD })];
    await site.openStored(Array.from({ length: 60 }, (_, number) => file(number)));
    await site.go(place);
    if (place === "Games") await site.button("Show more").click();
    await expect.poll(() => page.evaluate(() => (scrollTo(0, 3500), scrollY))).toBe(3500);
    await page.waitForFunction(() => sessionStorage.hoshi.includes('"scroll":3500'));
    await expectOnEachReturn(site, () => expect.poll(() => page.evaluate(() => scrollY)).toBe(3500));
  });
}

test("the moves are listed, and looking back leaves the game as it is @both", async ({ site, page }) => {
  await site.open("?level=none");
  await site.play("E5 C3 G7");
  await expect(page.getByRole("option")).toHaveText(["1E5", "2C3", "3G7"]);
  await site.press(page.getByRole("option", { name: "Move 2: White, C3" }));
  await page.keyboard.press("ArrowLeft");
  await site.reload();
  await expect(site.stones()).toHaveCount(1);
  await site.press(site.button("Back to the game"));
  await site.play("G3");
  await expect(site.stones()).toHaveCount(4);
});
