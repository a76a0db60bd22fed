import { ATARI, expect, test } from "./site.js";

async function openAtari(site) {
  await site.openRecord(`${ATARI})`);
  await site.press(site.button("To the end"));
  await site.press(site.button("Play from here"));
  await site.press(site.button("Easy"));
  await site.expectMyTurn();
}

async function choose(site, name, role = "button") {
  await site.press(site.button("Hints and more"));
  await site.press(site.dialog.getByRole(role, { name }));
  if (role === "checkbox") await site.press(site.button("Close"));
}

test("a hint gives its reason, and the library says that help was used @both", async ({ site, page }) => {
  await openAtari(site);
  await choose(site, "Hint");
  await expect(site.prompt).toContainText("F5 saves 3 stones from atari.");
  await expect(site.point("F5")).toHaveAttribute("aria-description", "the best move");
  await expect(site.spoken).toContainText("F5 saves");
  await site.play("F5");
  await site.go("Games");
  await expect(page.getByRole("listitem").first()).toContainText("With help");
});

test("an estimate shows owners and the score until the next move @both", async ({ site }) => {
  await openAtari(site);
  await choose(site, "Estimate");
  await expect(site.prompt).toContainText(/leads by about|about even/);
  expect(await site.marks("likely.black")).toBeGreaterThan(5);
  await site.play("F5");
  await expect.poll(() => site.marks("likely.black")).toBe(0);
});

test("ataris and liberties are shown only when asked for @both", async ({ site }) => {
  await openAtari(site);
  expect(await site.marks("highlight")).toBe(0);
  await choose(site, "Show atari", "checkbox");
  await site.reload();
  expect(await site.marks("highlight")).toBe(3);
  await site.tap("C3");
  await expect(site.prompt).toContainText("4 liberties");
  expect(await site.marks("spot")).toBe(4);
});

test("the coach speaks up after a blunder, and the move can be taken back or kept @both", async ({ site }) => {
  await openAtari(site);
  await choose(site, "Coach", "checkbox");
  for (const answer of ["Take it back", "Keep it"]) {
    await site.play("A1");
    await expect(site.prompt).toContainText("This left 3 stones in atari. The way out was F5.");
    await expect(site.point("F5")).toHaveAttribute("aria-description", "the best move");
    await site.reload();
    await expect(site.button(answer)).toBeVisible();
    await expect(site.stones("white")).toHaveCount(16);
    await site.press(site.button(answer));
  }
  await expect(site.stones("white")).toHaveCount(17);
});

test("a review sets its mistake as a puzzle, explains it, and is kept @both", async ({ site, page }) => {
  await site.openRecord(`${ATARI};B[ai];W[fe])`);
  await site.press(site.button("Review the game"));
  await site.press(site.button("Black"));
  await expect(site.panel).toContainText("One thing to work on");
  await site.reload();
  await site.press(site.button("See the mistake"));
  await expect(page.getByRole("img", { name: /The score through the game.*Move 2: \w+ leads/ })).toBeVisible();
  await expect(site.point("F5")).not.toHaveAttribute("aria-description");
  await site.tap("A9");
  await expect(site.panel).toContainText("Not yet: A9 loses about");
  await site.tap("F5");
  await expect(site.panel).toContainText(/Yes, F5 is a good move.*This left 3 stones in atari, and White captured them./);

  await site.press(site.button("atari"));
  await expect(site.dialog).toContainText("one liberty left");
  await site.press(site.button("Close"));
  await site.press(site.button("Show me"));
  await site.expectPoint("A1", "black stone");
  expect(String((await site.download("Save and share", "Save SGF")).bytes)).toContain("C[Move 1: Black lost about");
});

test("a reviewed mistake is a card in the daily practice, and shows in the progress @phone", async ({ site, page }) => {
  await site.openRecord(`${ATARI};B[ai];W[fe])`);
  await site.press(site.button("Review the game"));
  await site.press(site.button("Black"));
  await page.locator(".story").waitFor();
  await site.go("Learn");
  await site.press(page.getByRole("link", { name: "Daily practice" }));
  await site.reload();
  await expect(site.prompt).toContainText("In your game");
  await site.press(site.button("Show answer"));
  await expect(site.prompt).toContainText("atari");
  await page.goto("./#/progress");
  await expect(page.getByRole("row", { name: /Ataris/ })).toContainText("1");
  await expect(page.getByText("4 to go today")).toBeVisible();
});

test("a review shows its progress, stops and goes on, and its graph can be tapped @both", async ({ site, page }) => {
  const moves = [..."cdefghijklmnopq"].flatMap((line) => [`;B[c${line}]`, `;W[q${line}]`]);
  await site.openRecord(`(;SZ[19]${moves.join("")})`);
  await site.press(site.button("Review the game"));
  await site.press(site.button("Review both sides"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(site.panel).toContainText(/leads by|even/);
  await site.press(site.button("Stop"));
  await expect(page.getByRole("progressbar")).toBeHidden();
  await site.press(page.getByRole("slider"));
  await expect(site.panel).toContainText(/Move 1[456]:/);
  await site.press(site.button("Go on reviewing"));
  await expect(page.getByRole("progressbar")).toBeVisible();
});
