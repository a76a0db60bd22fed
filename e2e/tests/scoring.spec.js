import { FINISHED, expect, test } from "./site.js";

test("dead stones are marked, a tap overrules them, and Confirm gives the result @all", async ({ site, page }) => {
  await site.openGame({ moves: `${FINISHED} pass pass` });
  await expect(site.prompt).toContainText("You lead by 1.5 points");
  await expect(page.locator(".dead")).toHaveCount(1);
  expect(await site.marks("dead-cross")).toBe(1);
  // The dead stone's point is among them.
  expect(await site.marks("area.black:not(.likely)")).toBe(31);
  expect(await site.marks("area.white:not(.likely)")).toBe(24);

  await site.tap("B5");
  await expect(site.prompt).toContainText("The computer leads by 30.5 points");
  expect(await site.marks("area.black:not(.likely)")).toBe(0);
  await site.tap("B5");

  await site.press(site.button("Confirm"));
  await expect(site.prompt).toContainText("You won by 1.5 points");
  await expect(site.card("Black")).toContainText(/14 stones \+ 31 area.*45/);
  await expect(site.card("White")).toContainText(/12 stones \+ 24 area.*7\.5 komi.*43\.5/);
  await expect(site.button("Rematch")).toBeEnabled();
});

test("handicap points are shown apart from komi", async ({ site }) => {
  await site.open();
  await site.press(site.button("New game"));
  await site.dialog.getByRole("radio", { name: /Two people/ }).check();
  await site.dialog.getByLabel("Handicap").selectOption("3");
  await site.press(site.button("Start game"));
  await site.play("pass pass");
  await expect(site.card("White")).toContainText(/0\.5 komi \+ 3 handicap.*3\.5/);
});

test("Undo goes back to just before the player's own last pass", async ({ site }) => {
  await site.openGame({ moves: `${FINISHED} pass pass` });
  await expect(site.button("Confirm")).toBeEnabled();
  await site.press(site.button("Undo"));
  await expect(site.prompt).toContainText("The computer passed");

  await site.openGame({ moves: `${FINISHED} pass pass`, computer: "black" });
  await expect(site.button("Confirm")).toBeEnabled();
  await site.press(site.button("Undo"));
  await expect(site.prompt).toContainText("Your move");
  await expect(site.stones()).toHaveCount(27);
});

test("Play it out: the computer captures what it calls dead before it passes", async ({ site }) => {
  await site.openGame({ moves: `${FINISHED} pass pass`, computer: "black" });
  await site.press(site.button("Play it out"));
  await expect(site.prompt).toContainText("The computer will capture your marked stones");
  await site.play("pass");
  await site.expectPoint("B5", "empty");
  await site.play("pass");
  await expect(site.prompt).toContainText("The computer leads by 1.5 points");
});
