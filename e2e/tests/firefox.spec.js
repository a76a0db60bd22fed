// Playwright's own Firefox is a patched build, so the real one is driven through WebDriver BiDi.

import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram } from "../hosts.js";
import { expect, test } from "./site.js";

test("the main flow passes in Firefox", async ({ baseURL }) => {
  const executablePath = findProgram("firefox-esr", "firefox");
  test.skip(!executablePath, "Firefox is not installed");
  test.setTimeout(240_000);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 800 } });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const text = (selector) => page.$eval(selector, (element) => element.textContent).catch(() => "");
    const shows = (selector, words) => expect.poll(() => text(selector), { intervals: [50] }).toMatch(words);
    // With a pause, or it could be half of a double click.
    const press = (words) => sleep(500).then(() => page.locator(`button::-p-text(${words})`).click());

    await page.goto(baseURL);
    for (const [played, point] of ["A1", "J1", "A9"].entries()) {
      await page.locator(`[data-point=${point}]`).click();
      await page.waitForFunction((played) => document.querySelectorAll("[aria-label$='white stone']").length > played, {}, played);
    }
    await press("Undo");
    await shows("#announcements", /taken back/);
    await page.reload();
    await page.waitForSelector("[aria-label='J1, black stone']");

    for (let prompt = ""; !/lead/.test(prompt); prompt = await text(".prompt")) {
      await press("Pass");
      if (/computer passed/.test(prompt)) await press("Pass and count");
      await shows(".prompt", /Your move|computer passed|lead/);
    }
    await press("Confirm");
    await shows(".prompt", /The computer won by/);
    await press("Review");
    await shows(".panel", /leads by|even/);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
