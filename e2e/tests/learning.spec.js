import { expect, test } from "./site.js";

/** Black is to move. Its three stones in the middle are in atari, and F5 joins them to the rest. */
const IN_ATARI = "C5 B5 D5 C6 E5 C4 G5 D6 G6 D4 G4 E6 G7 E4";

async function choose(site, name, role = "button") {
  await site.press(site.button("Hints and more"));
  await site.press(site.dialog.getByRole(role, { name }));
  if (role === "checkbox") await site.press(site.button("Close"));
}

test("a hint gives its reason, and the library says that help was used @both", async ({ site, page }) => {
  await site.openGame({ moves: IN_ATARI });
  await choose(site, "Hint");
  await expect(site.prompt).toContainText("F5 saves 3 stones from atari.");
  await expect(site.point("F5")).toHaveAttribute("aria-description", "marked 1");
  await expect(site.spoken).toContainText("F5 saves");
  await site.press(site.button("Your games"));
  await expect(page.getByRole("listitem")).toContainText("With help");
});

test("an estimate shows owners and the score until the next move @both", async ({ site }) => {
  await site.openGame({ moves: IN_ATARI });
  await choose(site, "Estimate");
  await expect(site.prompt).toContainText(/leads by about|about even/);
  expect(await site.marks("likely.black")).toBeGreaterThan(5);
  await site.play("F5");
  await expect.poll(() => site.marks("likely.black")).toBe(0);
});

test("ataris and liberties are shown only when asked for @both", async ({ site }) => {
  await site.openGame({ moves: IN_ATARI });
  expect(await site.marks("highlight")).toBe(0);
  await choose(site, "Show atari", "checkbox");
  await site.reload();
  expect(await site.marks("highlight")).toBe(3);
  await site.tap("B5");
  await expect(site.prompt).toContainText("3 liberties");
  expect(await site.marks("spot")).toBe(3);
});

test("the coach speaks up after a blunder, and the move can be taken back or kept @both", async ({ site }) => {
  await site.openGame({ moves: IN_ATARI });
  await choose(site, "Coach", "checkbox");
  for (const answer of ["Take it back", "Keep it"]) {
    await site.play("A1");
    await expect(site.prompt).toContainText("This left 3 stones in atari. The way out was F5.");
    await expect(site.stones("white")).toHaveCount(7);
    await site.press(site.button(answer));
  }
  await expect(site.stones("white")).toHaveCount(8);
});

test("one tap reviews a game, explains its mistake and sets it as a puzzle @both", async ({ site, page }) => {
  await site.openGame({ moves: `${IN_ATARI} A1 F5` });
  await site.resign();
  await site.press(site.button("Review"));
  await site.press(page.getByRole("button", { name: /mistake/ }));
  await expect(page.getByRole("img", { name: /The score through the game.*Move 16: White leads/ })).toBeVisible();
  while (!(await site.panel.innerText()).includes("Move 15")) await site.press(site.button("Next mistake"));
  await expect(site.panel).toContainText("This left 3 stones in atari, and White captured them.");
  await expect(site.point("F5")).toHaveAttribute("aria-description", "marked 1");

  await site.press(site.button("Try again"));
  await expect(site.point("F5")).not.toHaveAttribute("aria-description");
  await site.tap("J9");
  await expect(site.panel).toContainText("Not yet: J9 loses about");
  await site.tap("F5");
  await expect(site.panel).toContainText("Yes, F5 is a good move");
  expect(String((await site.download("Share or play on", "Save SGF")).bytes)).toContain("C[Move 15: Black lost about");
});

test("a review shows its progress, stops and goes on, and its graph can be tapped @both", async ({ site, page }) => {
  const moves = [..."cdefghijklmnopq"].flatMap((line) => [`;B[c${line}]`, `;W[q${line}]`]);
  await site.openRecord(`(;SZ[19]${moves.join("")})`);
  await site.press(site.button("Review the game"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(site.panel).toContainText(/leads by|even/);
  await site.press(site.button("Stop"));
  await expect(page.getByRole("progressbar")).toBeHidden();
  await site.press(page.getByRole("slider"));
  await expect(site.panel).toContainText(/Move 1[456]:/);
  await site.press(site.button("Go on reviewing"));
  await expect(page.getByRole("progressbar")).toBeVisible();
});
