import { expect, test } from "./site.js";

test("a mouse shows a ghost stone, and a ring marks the last move", async ({ site }) => {
  await site.open("?level=none");
  await site.point("C3").hover();
  await expect(site.point("C3")).toHaveCSS("background-image", /gradient/);
  await site.play("C3");
  await expect(site.point("C3")).toHaveCSS("background-image", "none");
  expect(await site.marks("last-move.on-black")).toBe(1);
  await site.play("G7");
  expect(await site.marks("last-move.on-black")).toBe(0);
  expect(await site.marks("last-move.on-white")).toBe(1);
});

test("coordinates run along the edges, and each cell lies over its point @all", async ({ site, page }) => {
  await site.open("?size=19&level=none");
  await expect(page.locator(".labels text")).toHaveCount(4 * 19);
  await expect(page.locator(".labels")).not.toContainText("I");
  const lines = await page.locator(".lines").evaluate((path) => path.getBoundingClientRect().toJSON());
  const corner = await site.point("T1").boundingBox();
  expect(Math.abs(corner.x + corner.width / 2 - lines.right)).toBeLessThan(1.5);
  expect(Math.abs(corner.y + corner.height / 2 - lines.bottom)).toBeLessThan(1.5);
});

const REFUSALS = [
  ["an occupied point", "E5", "E5", /already has a stone/, 1],
  ["suicide", "A2 J9 B1", "A1", /No liberties/, 2],
  ["suicide of a group", "A2 A1 B2 J9 C1", "B1", /group of 2 stones/, 1],
  ["ko", "D5 E5 E6 F6 E4 F4 A1 G5 F5", "E5", /Ko.*Play elsewhere first/, 1],
  ["a longer repetition", "A2 B2 J9 C2 J8 D1 B1 pass C1 A1", "B1", /earlier position.*after move 8/, 1],
];
for (const [name, moves, point, words, stones] of REFUSALS) {
  test(`${name} is explained, with the stones concerned @both`, async ({ site }) => {
    await site.open("?level=none");
    await site.play(moves);
    const before = await site.stones().count();
    await site.tap(point);
    await expect(site.prompt).toContainText(words);
    await expect(site.spoken).toContainText(words);
    expect(await site.marks("highlight")).toBe(stones);
    await expect(site.stones()).toHaveCount(before);
  });
}

test("arrow keys and Enter play, and moves and captures are announced", async ({ site, page }) => {
  await site.open("?level=none");
  await site.button("Save and share").focus();
  await page.keyboard.press("Tab");
  await expect(site.point("E5")).toBeFocused();
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("Home PageDown ArrowLeft ArrowUp Enter");
  await expect(site.spoken).toHaveText("Black played A2.");
  await type("ArrowDown Enter ArrowRight Space");
  await expect(site.spoken).toHaveText("Black played B1 and captured 1 stone.");
  await site.expectPoint("A1", "empty");
  await expect(site.card("Black")).toContainText("Captured 1 stone");
  await expect(site.prompt).toContainText("Captures are not points");
  await type("Tab Tab Tab");
  await expect(site.button("Undo")).toBeFocused();
});
