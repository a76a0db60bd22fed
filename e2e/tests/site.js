// The fixture that every test uses: the site, driven by roles and names as a player would drive it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { HOSHI, serve } from "../browser.js";

export { expect };

/** Two walls that share out a 9 x 9 board, and a dead white stone at B5. White is to move. */
export const FINISHED =
  "E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9 C5 B5 B6 H3 B4 H7 C2 H5 C8";

/** Black is to move, with three stones on the right side in atari. F5 joins them to the rest. */
export const ATARI = "(;SZ[9]KM[7.5]PL[B]AB[ea:ei][ge:ie][cc][cg]AW[fa:fd][ff:fi][gd:id][gf:if][hb][hh]";

/** What the site takes for a double tap, with a little to spare: pixels and milliseconds. */
const [SAME_SPOT, DOUBLE_TAP] = [32, 480];

export class Site {
  /** For `prepareWorkers`. The probe for relaxed SIMD is the longer of the two. */
  static WITHOUT_RELAXED_SIMD = "WebAssembly.validate = (probe) => probe.length < 35;";

  static withCores(cores) {
    return `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} });`;
  }

  /** White's chance, the legal moves' priors and White's ownership, from the native binary. */
  static nativeOutput(size, moves) {
    const plays = moves.split(" ").map((move, turn) => `play ${"bw"[turn % 2]} ${move}\n`);
    const reply = execFileSync(HOSHI, ["gtp"], { input: `boardsize ${size}\n${plays.join("")}kata-raw-nn 0\n` });
    return String(reply).replace(/whiteLoss.*?policy/s, "").match(/-?\d\.\d+/g).map(Number);
  }

  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.board = page.getByRole("grid");
    this.prompt = page.locator(".prompt");
    this.panel = page.locator(".panel");
    this.spoken = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
    this.alert = page.getByRole("alert");
  }

  async open(query = "") {
    await this.page.goto(`./${query}`);
    await this.board.waitFor();
  }

  point(name) {
    return this.page.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  stones(color = "") {
    return this.page.locator(`[role=gridcell][aria-label*="${color} stone"]`);
  }

  card(color) {
    return this.page.getByRole("region", { name: `${color} stones` });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** How many of one mark the board shows. */
  marks(name) {
    const count = (path) => path.getAttribute("d")?.match(/M/g)?.length ?? 0;
    return this.page.locator(`path.${name}`).evaluate(count);
  }

  /** Presses on purpose: in the spot of the last press, only after a pause. */
  async press(target) {
    const { x, y, width, height } = await target.boundingBox();
    const [last, spot] = [this.lastPress, { x: x + width / 2, y: y + height / 2 }];
    if (last && Math.hypot(spot.x - last.x, spot.y - last.y) < SAME_SPOT) await sleep(Math.max(0, last.time + DOUBLE_TAP - Date.now()));
    await (this.hasTouch ? target.tap() : target.click());
    this.lastPress = { ...spot, time: Date.now() };
  }

  /** To a place of the navigation. */
  async go(name) {
    await this.press(this.place(name));
  }

  place(name) {
    return this.page.getByRole("navigation").getByRole("link", { name });
  }

  async tap(name) {
    await this.press(this.point(name));
  }

  /** Plays for two people, with one tap a move. */
  async play(moves) {
    for (const move of moves.split(" ")) {
      await this.press(move === "pass" ? this.button("Pass") : this.point(move));
    }
  }

  async resign() {
    await this.press(this.button("Resign"));
    await this.press(this.dialog.getByRole("button", { name: "Resign" }));
  }

  /** Takes out the pause before the computer's move, from the next load on. */
  async hurry() {
    await this.page.addInitScript(() => {
      const later = window.setTimeout;
      window.setTimeout = (act, delay) => later(act, delay <= 350 ? 0 : delay);
    });
  }

  /** All text that is cut off, and the page itself if it scrolls where it should not. */
  overflow() {
    const parts = "html, .bar, .tab, .messages, .card p:not(.note), .heading, .heading small, .moves .empty, button, .button, .choices label, dialog";
    return this.page.locator(parts).evaluateAll((elements) => {
      const mayScroll = (e) => e.matches("html:has(.article)");
      const isCut = (e) => e.scrollWidth > e.clientWidth + 1 || (e.scrollHeight > e.clientHeight + 2 && !mayScroll(e));
      return elements.filter(isCut).map((e) => `${e.tagName}.${e.className}: ${e.textContent.slice(0, 40)}`);
    });
  }

  async expectPoint(name, content) {
    await expect(this.point(name)).toHaveAttribute("aria-label", `${name}, ${content}`);
  }

  async expectMyTurn() {
    await expect(this.page.getByText("Your turn")).toBeVisible();
  }

  /** Reads a whole object store, once the page has no write left to make. */
  async stored(store) {
    await this.page.waitForFunction(() => JSON.parse(sessionStorage.hoshi).journal.length === 0, null, { polling: 20 });
    return this.page.evaluate(async (store) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("hoshi"));
      const values = await done(database.transaction(store).objectStore(store).getAll());
      database.close();
      return values;
    }, store);
  }

  /** Writes [store, key, value] rows as the first release did, and opens the site on them as a new tab would. */
  async openStored(rows, address = "") {
    await this.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
    await this.page.goto("./blank");
    await this.page.evaluate(async (rows) => {
      sessionStorage.clear();
      const request = indexedDB.open("hoshi");
      request.onupgradeneeded = () => ["games", "state", "set-aside"].forEach((name) => request.result.createObjectStore(name));
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction(["games", "state", "set-aside"], "readwrite");
      rows.forEach(([store, key, value]) => transaction.objectStore(store).put(value.blob ? new Blob([new Uint8Array(value.blob)]) : value, key));
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    }, rows);
    await this.open(address);
  }

  /** Opens a game against the computer after some moves. */
  async openGame({ moves, size = 9, level = "easy", computer = "white" }) {
    const game = {
      version: 1,
      started: 0,
      size,
      handicap: 0,
      opponent: { computer: { level, color: computer } },
      moves: moves.split(" "),
      phase: "playing",
      resignation_declined: false,
    };
    await this.openStored([["games", "test", JSON.stringify(game)], ["state", "current-game", "test"]]);
  }

  /** Opens a file by the library's picker. */
  async openRecord(content, name = "game.sgf") {
    await this.page.goto("./#/games");
    await this.page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Presses buttons, and returns the file that the last one saves. */
  async download(...buttons) {
    const saving = this.page.waitForEvent("download");
    for (const name of buttons) await this.press(this.button(name));
    const saved = await saving;
    return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
  }

  async reload() {
    await this.page.reload();
    await this.board.waitFor();
  }

  /** Runs some code in each worker before the engine starts. */
  async prepareWorkers(code) {
    await this.page.context().route(/start-worker/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: code + (await response.text()) });
    });
  }

  async loadNetwork(file) {
    await this.press(this.button("Settings"));
    await this.dialog.getByLabel("Load a file").setInputFiles(file);
  }

  async hasStoredNetwork() {
    return (await this.stored("state")).some((row) => typeof row !== "string");
  }

  /** The engine's worker, once it has loaded. */
  async worker() {
    const isLoaded = () => this.page.workers()[0]?.evaluate(() => "hoshi" in self).catch(() => false);
    await expect.poll(isLoaded).toBe(true);
    return this.page.workers()[0];
  }
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** The errors that a test expects in the console. Any other fails it. */
  expectedErrors: [/^$/, { option: true }],
  site: async ({ page, hasTouch, expectedErrors }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Site(page, hasTouch));
    expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
  },
});
