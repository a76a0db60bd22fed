import { readFileSync } from "node:fs";
import { expect, test } from "./site.js";

test.use({ expectedErrors: /panicked|unreachable|Failed to load|borrow/i });

test("without WebAssembly the page says what is missing", async ({ site, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(site.alert).toContainText("Hoshi needs WebAssembly");
});

test("a browser that is too old gets a sentence instead of a board", async ({ site, page }) => {
  await page.addInitScript(() => (CSS.supports = (condition) => !condition.includes("cqw")));
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(site.alert).toContainText("too old for Hoshi. Please use Safari 16");
  await expect(site.board).toHaveCount(0);
});

test("a failed download is told from that", async ({ site, page, context }) => {
  await context.route(/web-\w+\.wasm/, (route) => route.abort());
  await page.goto("./");
  await expect(site.alert).toContainText("Check your connection");
});

test("a panic shows a plain message, with ways to save the game and to reload", async ({ site, page }) => {
  await site.open("?level=none");
  await site.play("E5 C3");
  await site.stored("games");
  // A browser function that gives nothing where it must give an element makes the view panic.
  await page.evaluate(() => {
    Document.prototype.createElement = new Proxy(Document.prototype.createElement, {
      apply: (create, document, [tag]) => {
        if (tag === "fieldset") throw new Error("no such element");
        return create.call(document, tag);
      },
    });
  });
  await site.press(site.button("New game"));
  await expect(site.alert).toContainText("something went wrong");
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the game" }).click();
  expect(readFileSync(await (await saving).path(), "utf8")).toMatch(/B\[ee\]\s*;W\[cg\]/);
  await site.press(site.button("Reload"));
  await site.expectPoint("C3", "white stone");
});
