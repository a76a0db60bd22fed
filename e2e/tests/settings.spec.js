import { Site, expect, test } from "./site.js";

async function set(site, role, name) {
  await site.press(site.button("Settings"));
  await site.press(site.dialog.getByRole(role, { name, exact: true }));
  await site.press(site.button("Close"));
}

test("two tabs each keep the other's settings and lessons", async ({ site, page, context }) => {
  await site.open();
  const other = new Site(await context.newPage());
  await other.open("#/lessons/counting");
  await set(site, "radio", "Dark");
  for (const name of ["12", "Next problem", "28", "Next problem", "20.5"]) await other.press(other.button(name));
  await set(site, "radio", "10 s");
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await site.go("Learn");
  await page.reload();
  await expect(page.getByRole("link", { name: /Done/ })).toHaveText([/Counting/]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a chosen theme overrides the device's, and is kept", async ({ site, page }) => {
  const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
  await site.open();
  await set(site, "radio", "Dark");
  await site.reload();
  expect(await scheme()).toBe("dark");
  await page.emulateMedia({ colorScheme: "dark" });
  await set(site, "radio", "Light");
  expect(await scheme()).toBe("light");
});

test("coordinates can be hidden, and moves numbered", async ({ site, page }) => {
  await site.open("?level=none");
  await site.play("E5 C3");
  await set(site, "checkbox", "Coordinates");
  await set(site, "checkbox", "Move numbers");
  await expect(page.locator(".labels text")).toHaveCount(0);
  await expect(page.locator(".texts text")).toHaveText(["2", "1"]);
  expect(await site.marks("last-move.on-white")).toBe(1);
});

test("sound and vibration are off until chosen, and need no file @phone", async ({ site, page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    OscillatorNode.prototype.start = () => window.felt.push("sound");
    OscillatorNode.prototype.stop = () => {};
    Navigator.prototype.vibrate = () => window.felt.push("vibration") > 0;
  });
  await site.open("?level=none");
  await site.play("E5");
  await set(site, "checkbox", "Sound");
  await set(site, "checkbox", "Vibration");
  await site.play("C3");
  expect(await page.evaluate(() => window.felt)).toEqual(["sound", "vibration"]);
});

test("the second tap can be always or never @phone", async ({ site }) => {
  await site.open("?size=19&level=none");
  await set(site, "radio", "Never");
  await site.tap("D4");
  await site.expectPoint("D4", "black stone");
  await set(site, "radio", "Always");
  await site.point("Q16").click();
  await expect(site.prompt).toContainText("Tap Q16 again");
});

for (const [locale, lang, letters] of [["zh-CN", "zh-Hans", /\p{sc=Han}/u], ["ja-JP", "ja", /\p{sc=Katakana}/u], ["ko-KR", "ko", /\p{sc=Hangul}/u]]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test("gets its language, which fits a phone @phone", async ({ site, page }) => {
      await site.open("?level=none");
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.locator(".controls button:last-child")).toHaveText(letters);
      expect(await site.overflow()).toEqual([]);
      await page.locator("[data-point=E5]").tap();
      for (let passes = 0; passes < 2; passes += 1) await site.press(page.locator(".controls button:last-child"));
      await expect(site.prompt).toContainText("73.5");
      expect(await site.overflow()).toEqual([]);
      expect(await page.locator("main").innerText()).not.toMatch(/[a-z]{2,}(?<!oshi)\b/);
    });
  });
}

test("a chosen language takes effect at once, and is kept", async ({ site, page }) => {
  await site.open("?level=none");
  await site.play("E5");
  await site.press(site.button("Settings"));
  await site.dialog.getByLabel("Language").focus();
  await site.dialog.getByLabel("Language").selectOption("日本語");
  await expect(site.dialog.getByRole("heading")).toHaveText("設定");
  await expect(site.dialog.getByRole("combobox")).toBeFocused();
  await site.reload();
  await expect(page.locator("[data-point=E5]")).toHaveAttribute("aria-label", /黒/);
});
