import { FINISHED, expect, test } from "./site.js";

test("a slider offers every rank @both", async ({ site }) => {
  await site.open();
  await site.press(site.button("New game"));
  const slider = site.dialog.getByRole("slider");
  await expect(slider).toHaveAttribute("aria-valuetext", "25 kyu");
  await slider.fill("19");
  await slider.press("ArrowLeft");
  await expect(site.dialog.getByRole("radio", { name: /^Easy/ })).not.toBeChecked();
  await site.press(site.button("Start game"));
  await expect(site.card("White")).toContainText("12 kyu");
  await site.play("E5");
  await expect(site.stones("white")).toHaveCount(1);
});

test("three losses in a row bring the offer of the level below", async ({ site }) => {
  await site.open("?level=6");
  for (let game = 0; game < 2; game += 1) {
    await site.resign();
    await expect(site.button("Try Medium")).toBeHidden();
    await site.press(site.button("Rematch"));
  }
  await site.resign();
  await site.reload();
  await expect(site.prompt).toContainText("a closer game");
  await site.press(site.button("Try Medium"));
  await expect(site.card("White")).toContainText("Medium");
});

for (const overrules of [false, true]) {
  test(`a third win ${overrules ? "by overruling the count brings no" : "brings the"} offer of the next level`, async ({ site }) => {
    const streak = { size: 9, level: "easy", won: true, games: 2, last_game: "earlier" };
    await site.openStored([["state", "settings", JSON.stringify({ version: 1, streak })]]);
    await site.openGame({ moves: `${FINISHED} pass pass` });
    await expect(site.prompt).toContainText("You lead");
    if (overrules) await site.tap("H3");
    await site.press(site.button("Confirm"));
    await expect(site.prompt).toContainText("You won");
    await expect(site.button("Try 22 kyu")).toHaveCount(overrules ? 0 : 1);
  });
}
