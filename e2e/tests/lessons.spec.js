import { expect, test } from "./site.js";

test("a first visit offers the lessons beside a board that is ready @both", async ({ site, page }) => {
  await site.open();
  const offer = page.getByRole("link", { name: /New to Go/ });
  await site.press(offer);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The goal");
  await page.goBack();
  await site.play("E5");
  await expect(offer).toBeHidden();
});

test("a wrong move is refuted, a right one goes on, and progress is kept @both", async ({ site, page }) => {
  await site.open("#/lessons/capture");
  await site.tap("A1");
  await expect(site.panel).toContainText("White plays at D3, and saves it");
  await site.expectPoint("D3", "white stone");
  await site.press(site.button("Try again"));
  for (const [answer, next] of [["D3", "Next problem"], ["E1", "Next problem"], ["D3", "Next lesson"]]) {
    await site.tap(answer);
    await expect(site.spoken).toContainText("Yes!");
    await site.press(site.button(next));
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Escaping atari");
  await site.reload();
  await site.press(page.getByRole("link", { name: "All lessons" }));
  await expect(page.getByRole("listitem")).toHaveCount(23);
  await expect(page.getByRole("link", { name: /Done/ })).toHaveText([/Capturing/]);
});

test("the last lesson ends in a game against Easy", async ({ site }) => {
  await site.open("?size=19&level=hard#/lessons/endgame");
  await site.tap("E3");
  await site.press(site.button("Play an even game"));
  await expect(site.card("White")).toContainText("Easy");
  await expect(site.page.getByRole("gridcell")).toHaveCount(81);
});
