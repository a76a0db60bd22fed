import { ATARI, expect, test } from "./site.js";

const GAME = "(;SZ[9]KM[7.5];B[ee];W[cc];B[gc])";

test("the analysis shows moves, a line on hover or a long press, and follows a tried move @both", async ({ site, page }) => {
  await site.openRecord(`${ATARI})`);
  await site.press(site.button("Analyse"));
  await expect(site.panel).toContainText("%");
  expect(await site.marks("likely.black")).toBeGreaterThan(5);
  const suggested = page.locator("[data-line]").first();
  await expect(suggested).toHaveAttribute("aria-description", /move, [-+]?[\d.]+, \d+%/);

  const rescue = page.locator("[data-line][data-point=F5]");
  await rescue.waitFor();
  if (site.hasTouch) {
    const [{ x, y }, session] = [await rescue.boundingBox(), await page.context().newCDPSession(page)];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 9, y: y + 9 }] });
    await expect.poll(() => site.marks("ghost.black")).toBeGreaterThan(0);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await site.tap("A1");
  } else {
    await rescue.hover();
    await expect.poll(() => site.marks("ghost.black")).toBeGreaterThan(0);
    await site.point("A1").hover();
  }
  await expect.poll(() => site.marks("ghost.black")).toBe(0);
  await expect(site.stones("black")).toHaveCount(14);

  await site.tap("J9");
  await expect(site.panel).toContainText(/Move 1: Black, J9.*%/);
  await site.reload();
  await expect(site.button("Analyse")).toHaveAttribute("aria-pressed", "true");
});

test("the tree is tapped, and a pasted comment stays text @phone", async ({ site, page }) => {
  await site.openRecord(GAME);
  await site.tap("A1");
  await site.press(site.button("Edit and variations"));
  await page.locator(".tree svg").click({ position: { x: 2.5 * 28, y: 14 } });
  await expect(site.stones()).toHaveCount(2);
  await site.press(site.button("Comment"));
  await page.getByRole("textbox", { name: "Move 2" }).evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "(;B[aa])");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.getByRole("textbox", { name: "Move 2" }).pressSequentially("<b> [x] ");
  await site.reload();
  await site.press(site.button("Done"));
  await expect(site.panel).toContainText("Move 2: White, C7<b> [x]");
});

test("a position is set up, asked who lives, and is there after Back @phone", async ({ site, page }) => {
  await page.goto("./#/games");
  await site.press(page.getByRole("link", { name: "Set up a position" }));
  await site.play("A3 B3 C3 D3 E3 E2 E1");
  await site.press(page.getByRole("radio", { name: "White", exact: true }));
  await site.play("A2 B2 C2 D2 D1");
  await site.press(site.button("Who lives?"));
  await site.tap("B2");
  await expect(site.panel).toContainText("Black first: it dies, with B1.");
  await page.goBack();
  await expect(site.button("Board and rules")).toBeVisible();
  await expect(site.stones()).toHaveCount(12);
});
