import { defineConfig } from "@playwright/test";
import { launchOptions } from "./browser.js";

const desktop = { viewport: { width: 1280, height: 800 } };
const touch = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

// A test runs on the desktop, unless its title names other profiles. @both is the phone and the desktop, and @all the
// tablet too. To keep CI within its time, @long tests and the desktop half of @both run only under `scripts/test --full`.
export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Many tests spend their time waiting, for a move or for a toast to leave.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // Tests that replace a response would not see past a service worker.
  use: { launchOptions, serviceWorkers: "block" },
  projects: [
    { name: "desktop", grepInvert: /@phone|@tablet|@both/, use: desktop },
    { name: "desktop @long", grep: /@both/, use: desktop },
    { name: "phone", grep: /@phone|@both|@all/, use: { viewport: { width: 360, height: 640 }, ...touch } },
    { name: "tablet", grep: /@tablet|@all/, use: { viewport: { width: 820, height: 1180 }, ...touch } },
  ],
});
