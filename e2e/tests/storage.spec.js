import { readFileSync } from "node:fs";
import { FINISHED, Site, expect, test } from "./site.js";

const fixture = (name) => readFileSync(new URL(`../../crates/table/tests/fixtures/${name}`, import.meta.url), "utf8");

test("a game survives a reload in every phase @both", async ({ site }) => {
  await site.openGame({ moves: `${FINISHED} pass pass` });
  await expect(site.button("Confirm")).toBeEnabled();
  await site.tap("B5");
  await site.reload();
  await expect(site.prompt).toContainText("The computer leads by 30.5 points");
  await site.press(site.button("Confirm"));
  await site.reload();
  await expect(site.prompt).toContainText("The computer won by 30.5 points");

  await site.press(site.button("Rematch"));
  await site.tap("E5");
  await site.reload();
  await site.expectPoint("E5", "black stone");
  await expect(site.stones("white")).toHaveCount(1);
});

test("the game and the settings survive a closed tab", async ({ site, context }) => {
  await site.open("?level=none");
  await site.play("E5 C3");
  await site.button("Settings").click();
  await site.dialog.getByRole("radio", { name: "10 s" }).check();
  await site.stored("state");
  await site.page.close();

  const later = new Site(await context.newPage());
  await later.open();
  await later.expectPoint("C3", "white stone");
  await later.button("Settings").click();
  await expect(later.dialog.getByRole("radio", { name: "10 s" })).toBeChecked();
});

test("what format 1 stored opens whole", async ({ site }) => {
  await site.openStored([
    ["games", "old", fixture("v1/games.jsonl").split("\n")[0]],
    ["state", "current-game", "old"],
    ["state", "settings", fixture("v1/settings.json")],
  ]);
  await expect(site.stones()).toHaveCount(5);
  await expect(site.alert).toBeHidden();
  await site.button("New game").click();
  await expect(site.dialog.getByRole("radio", { name: /19 × 19/ })).toBeChecked();
});

test("two tabs on one game both keep their moves", async ({ site, context }) => {
  await site.open("?level=none");
  await site.play("E5");
  const other = new Site(await context.newPage());
  await other.open();
  await other.play("C3");
  await other.stored("games");
  await site.play("G7");
  const games = async () => (await site.stored("games")).map((game) => JSON.parse(game).moves.join(" "));
  await expect.poll(games).toEqual(["E5 C3", "E5 G7"]);
});

const UNREADABLE = [
  ["cut-off text", '{"version":1,"size":9,"mov', /could not be read/],
  ["a value that is not text", { moves: 7 }, /could not be read/],
  ["a newer format", '{"version":99}', /newer Hoshi/],
];
for (const [name, value, words] of UNREADABLE) {
  test(`${name} is set aside, and play goes on`, async ({ site }) => {
    await site.openStored([["games", "bad", value], ["state", "current-game", "bad"], ["state", "settings", value]]);
    await expect(site.alert).toContainText(words);
    await site.play("E5");
    await site.reload();
    await site.expectPoint("E5", "black stone");
    expect(await site.stored("set-aside")).toEqual([value, value]);
  });
}

test("with storage blocked, the player is told and play goes on", async ({ site, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await site.open();
  await expect(site.alert).toContainText("does not let Hoshi save");
  await site.play("E5");
  await expect(site.stones("white")).toHaveCount(1);
});

test("with storage full, the player is told and play goes on", async ({ site, page, baseURL }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 1 });
  await site.open("?level=none");
  await site.play("E5 C3");
  await expect(site.alert).toContainText("storage is full");
  await site.expectPoint("C3", "white stone");
});
