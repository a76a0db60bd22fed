import { readFileSync } from "node:fs";
import { Site, expect, test } from "./site.js";

const FIXTURES = new URL("../../crates/app/tests/fixtures/v1/games.jsonl", import.meta.url);
const GAMES = readFileSync(FIXTURES, "utf8").trim().split("\n");

const rows = (site) => site.page.getByRole("listitem");

async function openLibrary(site, count = GAMES.length) {
  const id = (number) => `game-${String(number).padStart(4, "0")}`;
  await site.openStored(Array.from({ length: count }, (_, number) => ["games", id(number), GAMES[number % GAMES.length]]));
  await site.go("Games");
}

test("each game is kept, and can be opened or resumed @both", async ({ site }) => {
  await site.open("?level=none");
  await site.play("E5 C3");
  await site.open("?size=13&level=none");
  await site.press(site.button("Start new game"));
  await site.go("Games");
  await expect(rows(site)).toHaveText([new RegExp(`Unfinished, after 2 moves.*9 × 9 · Two people.*${new Date().getFullYear()}`)]);
  await site.press(site.page.getByRole("link", { name: "Open" }));
  await expect(site.panel).toContainText("Move 2: White, C3");
  await site.page.goBack();
  await site.press(site.button("Resume"));
  await site.play("G7");
  await expect(site.stones()).toHaveCount(3);
  expect(await site.stored("games")).toHaveLength(1);
});

test("games in the first stored format open whole", async ({ site }) => {
  await openLibrary(site, 4);
  await expect(rows(site)).toHaveText([/The computer won.*19 × 19 · Easy/, /You won by.*Hard/, /Unfinished.*Two people/, /13 × 13 · Medium/]);
  await site.button("Resume").last().click();
  await expect(site.stones("black")).toHaveCount(3);
});

test("text in the paste box is answered at once", async ({ site, page }) => {
  await page.goto("./#/games");
  await page.getByRole("textbox").fill("hello");
  await expect(site.alert).toContainText("not a Go game");
  await page.getByRole("textbox").pressSequentially("(;PB[Ann](;B[aa])(;B[bb]))\n");
  await expect(page.locator(".heading")).toContainText("Ann");
  await expect(site.alert).toBeHidden();
});

test("a deleted game comes back with Undo @both", async ({ site }) => {
  await openLibrary(site, 2);
  await site.press(site.button("Delete").first());
  await expect(rows(site)).toHaveCount(1);
  await site.press(site.button("Undo"));
  await expect(rows(site)).toHaveCount(2);
  expect(await site.stored("games")).toEqual(GAMES.slice(0, 2));
});

test("an export is imported on another device, and only once @both", async ({ site, browser, baseURL }) => {
  await openLibrary(site);
  const { name, bytes } = await site.download("Export all");
  const other = new Site(await browser.newPage({ baseURL }));
  for (const outcome of [`${GAMES.length} games were imported`, `${GAMES.length} were here already`]) {
    await other.openRecord(bytes, name);
    await expect(other.alert).toContainText(outcome);
  }
  await expect(rows(other)).toHaveCount(GAMES.length);
  expect(await other.stored("games")).toEqual(GAMES);
  await other.page.close();
});

test("with 5,000 games only one page of them is read", async ({ site, page }) => {
  await page.addInitScript(() => {
    const get = IDBObjectStore.prototype.get;
    window.reads = 0;
    IDBObjectStore.prototype.get = function (key) {
      window.reads += 1;
      return get.call(this, key);
    };
  });
  await openLibrary(site, 5000);
  await expect(page.getByText("5000 games")).toBeVisible();
  await site.press(site.button("Show more"));
  await expect(page.getByRole("link", { name: "Open" })).toHaveCount(48);
  expect(await page.evaluate(() => window.reads)).toBeLessThan(48 + 24);
});

test("two tabs that resume one game both keep their moves", async ({ site, context }) => {
  await site.open("?level=none");
  await site.play("E5");
  const second = new Site(await context.newPage());
  await second.open();
  await second.go("Games");
  await second.press(second.button("Resume"));
  await second.play("C3");
  await second.stored("games");
  await site.play("G7");
  const lastMoves = async () => (await site.stored("games")).map((game) => JSON.parse(game).moves.at(-1)).sort();
  await expect.poll(lastMoves).toEqual(["C3", "G7"]);
});
