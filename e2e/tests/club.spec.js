// Rule sets, clocks, archives, the library's search and encodings.

import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { zip } from "../zip.js";
import { expect, test } from "./site.js";

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const GIB = "\\HS\n\\[GAMEBLACKNAME=Cy (3D)\\]\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n";

async function expectAccessible(site) {
  const { violations } = await new AxeBuilder({ page: site.page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await site.overflow()).toEqual([]);
}

test("a game takes its rules, komi and clock from More options, and is lost on time @both", async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site.open();
  await site.press(site.button("New game"));
  await site.dialog.getByText("More options").click();
  await site.dialog.getByLabel("Any size").selectOption("7");
  await site.dialog.getByLabel("Komi").fill("-2.3");
  await site.dialog.getByLabel("Komi").blur();
  await expect(site.dialog.getByLabel("Komi")).toHaveValue("-2.5");
  await site.dialog.getByRole("combobox", { name: "Rules" }).selectOption("japanese");
  await site.dialog.getByRole("combobox", { name: "Clock" }).selectOption("byo-yomi");
  await site.dialog.getByLabel("Main time").fill("0");
  await site.dialog.getByLabel("Each period").fill("2");
  await expectAccessible(site);
  await site.press(site.button("Start game"));
  await expect(site.card("Black").getByRole("timer")).toHaveText("0:02 ×3");
  await expectAccessible(site);
  await site.play("D4");
  await expect(site.spoken).toContainText("Black has 1 s left");
  await site.reload();
  await expect(site.prompt).toContainText("The computer won on time");
  const { bytes } = await site.download("Save and share", "Save SGF");
  expect(String(bytes)).toMatch(/SZ\[7]RU\[Japanese]KM\[-2.5].*RE\[W\+T].*OT\[3x2 byo-yomi]/s);
});

test("archives and files join the library, where they can be searched @both", async ({ site, page }) => {
  const games = Object.fromEntries(Array.from({ length: 120 }, (_, at) => [`club/${at}.sgf`, `(;SZ[9]PB[Ann ${at}];B[cc])`]));
  const whole = zip({ ...games, "<b>notes.txt": "Hello" });
  await page.goto("./#/games");
  const files = [file("a.zip", whole), file("cut.zip", whole.subarray(0, 999)), file("b.gz", gzipSync(GIB)), file("c.gib", GIB)];
  await page.getByLabel("Open a file").setInputFiles(files);
  await expect(site.alert).toContainText("121 games were imported. 1 was here already. 2 could not be read.");
  await expect(page.locator(".failures")).toContainText(/<b>notes.txt That is not a Go game.*cut.zip That file is cut short/);
  await page.getByLabel("Search by player").pressSequentially("ann 11");
  await expect(page.getByText("11 of 121 games")).toBeVisible();
  await page.getByText("Filters").click();
  await expectAccessible(site);
  await page.getByRole("combobox", { name: "Board size" }).selectOption("19");
  await page.getByLabel("Search by player").clear();
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveText([/Cy/]);
});

test("a menu previews the names in each encoding", async ({ site, page }) => {
  await site.openRecord(Buffer.concat([Buffer.from("(;SZ[9]PB["), Buffer.from("d0a1c3a8", "hex"), Buffer.from("];B[aa])")]));
  await site.press(site.button("Text looks wrong?"));
  await site.dialog.getByRole("radio", { name: /小猫.*GBK/ }).check();
  await expectAccessible(site);
  await site.press(site.button("Confirm"));
  await site.reload();
  await expect(page.locator(".heading")).toContainText("小猫");
});
