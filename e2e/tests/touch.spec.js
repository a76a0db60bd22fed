import { expect, test } from "./site.js";

/** Raw touches, for the gestures that `tap` cannot make. */
async function fingers(site) {
  const session = await site.page.context().newCDPSession(site.page);
  return async (type, ...names) => {
    const boxes = await Promise.all(names.map((name) => site.point(name).boundingBox()));
    const touchPoints = boxes.map((box, id) => ({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

for (const size of [13, 19]) {
  test(`${size} x ${size} takes a tap to aim and a tap to place @phone`, async ({ site, page }) => {
    await page.clock.install();
    await site.open(`?size=${size}&level=none`);
    await site.tap("D4");
    await site.tap("K10");
    await expect(site.stones()).toHaveCount(0);
    await expect(site.prompt).toContainText("Tap K10 again");
    expect(await site.marks("guides")).toBe(2);
    // However slow the second tap is.
    await page.clock.fastForward(60_000);
    await site.tap("K10");
    await site.expectPoint("K10", "black stone");
    expect(await site.marks("guides")).toBe(0);
  });
}

test("9 x 9 places at once, however small @phone", async ({ site, page }) => {
  await page.setViewportSize({ width: 280, height: 500 });
  await site.open("?level=none");
  await site.tap("D4");
  await site.expectPoint("D4", "black stone");
});

test("the pointer's type decides: a mouse places at once @phone", async ({ site }) => {
  await site.open("?size=19&level=none");
  await site.point("D4").click();
  await site.expectPoint("D4", "black stone");
});

test("the spacing decides: wide points place at once, narrow ones aim @tablet", async ({ site, page }) => {
  await site.open("?size=19&level=none");
  await site.tap("D4");
  await site.expectPoint("D4", "black stone");
  await page.setViewportSize({ width: 410, height: 1180 });
  await site.tap("Q16");
  await expect(site.prompt).toContainText("Tap Q16 again");
});

test("a pinch and a scroll place nothing @phone", async ({ site }) => {
  await site.open("?level=none");
  const touch = await fingers(site);
  await touch("touchStart", "C3", "G7");
  await touch("touchEnd");
  await touch("touchStart", "E3");
  await touch("touchMove", "E7");
  await touch("touchEnd");
  await site.tap("A1");
  await site.expectPoint("A1", "black stone");
  await expect(site.stones()).toHaveCount(1);
});

test("a press that began on the computer's turn places nothing", async ({ site, page }) => {
  await site.open("?level=hard&color=white");
  await site.point("A1").hover();
  await page.mouse.down();
  await site.expectMyTurn();
  await page.mouse.up();
  await site.expectPoint("A1", "empty");
});

test("a finger that was down before the screen changed does nothing @phone", async ({ site }) => {
  await site.open("?level=none");
  await site.play("E5 pass pass");
  await expect(site.button("Confirm")).toBeEnabled();
  const touch = await fingers(site);
  await touch("touchStart", "A1");
  await site.button("Play it out").evaluate((button) => button.click());
  await touch("touchEnd");
  await site.tap("J9");
  await site.expectPoint("J9", "white stone");
  await site.expectPoint("A1", "empty");
});
