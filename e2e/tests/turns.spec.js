import { FINISHED, expect, test } from "./site.js";

test("Undo goes back to the player's turn, after the reply and during it @both", async ({ site }) => {
  await site.open("?level=hard");
  await expect(site.button("Undo")).toBeDisabled();
  await site.tap("E5");
  await expect(site.card("White")).toContainText("Thinking");
  await site.press(site.button("Undo"));
  await expect(site.stones()).toHaveCount(0);

  await site.tap("A1");
  await expect(site.stones("white")).toHaveCount(1);
  await expect(site.stones("black")).toHaveCount(1);
  await site.press(site.button("Undo"));
  await expect(site.stones()).toHaveCount(0);
  await site.expectMyTurn();
});

test("a pass shows on the card, and two people are not asked twice", async ({ site }) => {
  await site.open("?level=none");
  await site.play("pass");
  await expect(site.card("Black")).toContainText("Passed");
  await expect(site.card("White")).toContainText("To play");
  await site.play("pass");
  await expect(site.prompt).toContainText("White leads by 7.5 points");
});

test("after the computer's pass, the site asks before ending the game @both", async ({ site }) => {
  await site.openGame({ moves: `${FINISHED} pass` });
  await expect(site.prompt).toContainText("The computer passed");
  await site.play("pass");
  await site.press(site.button("Keep playing"));
  await site.expectMyTurn();
  await site.play("pass");
  await site.press(site.button("Pass and count"));
  await expect(site.button("Confirm")).toBeEnabled();
});

test("Resign asks first, and Rematch starts the same game again @both", async ({ site }) => {
  await site.open("?size=13&level=medium");
  await site.press(site.button("Resign"));
  await site.press(site.dialog.getByRole("button", { name: "Resign" }));
  await expect(site.prompt).toContainText("The computer won");
  await site.press(site.button("Rematch"));
  await site.expectMyTurn();
  await expect(site.page.getByRole("gridcell")).toHaveCount(169);
  await expect(site.card("White")).toContainText("Medium");
});
