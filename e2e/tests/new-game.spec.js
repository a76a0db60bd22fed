import { expect, test } from "./site.js";

test("opens onto a 9 x 9 game against Easy, as Black @all", async ({ site }) => {
  await site.open();
  await expect(site.page.getByRole("gridcell")).toHaveCount(81);
  await expect(site.card("Black")).toContainText("Your turn");
  await expect(site.card("White")).toContainText("Easy");
  await site.tap("E5");
  await site.expectPoint("E5", "black stone");
  await expect(site.stones("white")).toHaveCount(1);
  await site.expectMyTurn();
});

test("the form sets size, level, colour and handicap @all", async ({ site }) => {
  await site.open();
  await site.press(site.button("New game"));
  await expect(site.dialog).toContainText("Quick, and good for learning");
  await expect(site.dialog).not.toContainText("in progress");
  for (const name of [/13 × 13/, /Medium/, /White/]) {
    await site.dialog.getByRole("radio", { name }).check();
  }
  await site.dialog.getByLabel("Handicap").selectOption("4");
  await site.press(site.button("Start game"));
  await expect(site.page.getByRole("gridcell")).toHaveCount(169);
  for (const star of ["D4", "D10", "K4", "K10"]) await site.expectPoint(star, "black stone");
  await expect(site.card("White")).toContainText("Your turn");
  await expect(site.card("Black")).toContainText("Medium");
});

test("a random colour can fall either way", async ({ site, page }) => {
  await page.addInitScript(() => (Math.random = () => 0.5));
  await site.open();
  const names = new Set();
  for (let game = 0; game < 20 && names.size < 2; game += 1) {
    await site.press(site.button("New game"));
    await site.dialog.getByRole("radio", { name: "Random" }).check();
    await site.press(site.button("Start game"));
    names.add(await site.card("Black").locator(".name").textContent());
  }
  expect([...names].sort()).toEqual(["Computer · Easy", "You"]);
});

test("a link starts its game, and a reload does not start it again", async ({ site }) => {
  await site.open("?size=13&level=medium&color=white");
  await expect(site.stones("black")).toHaveCount(1);
  await site.tap("A1");
  await site.reload();
  await site.expectPoint("A1", "white stone");
  await expect(site.dialog).toBeHidden();
});

test("a bad link is explained, as text", async ({ site }) => {
  await site.open("?size=<b>12</b>");
  await expect(site.alert).toContainText("size “<b>12</b>”, but the sizes are 2 to 19");
  await site.tap("E5");
  await site.expectPoint("E5", "black stone");
});

test("neither a link nor the form silently discards a game", async ({ site }) => {
  await site.open("?level=none");
  await site.play("E5");
  await site.press(site.button("New game"));
  await expect(site.dialog).toContainText("You have a game in progress");
  await site.press(site.button("Cancel"));

  await site.open("?size=19");
  await site.press(site.button("Keep playing"));
  await site.expectPoint("E5", "black stone");
  await site.open("?size=19");
  await site.press(site.button("Start new game"));
  await expect(site.page.getByRole("gridcell")).toHaveCount(361);
  expect(await site.stored("games")).toEqual([expect.stringContaining("E5")]);
});
