// `hoshi gtp` under the library that Sabaki drives its engines with. It needs no browser.

import { expect, test } from "@playwright/test";
import gtp from "@sabaki/gtp";
import { HOSHI } from "../browser.js";

const command = (line) => gtp.Command.fromString(line);
const wall = (column) => [1, 2, 3, 4, 5].map((row) => `${column}${row}`);

test("Sabaki's library sets up a position, goes back in it, and reads an analysis", async () => {
  const controller = new gtp.Controller(HOSHI, ["gtp", "--visits", "100"]);
  const tracker = new gtp.ControllerStateTracker(controller);
  const ask = async (line, onLine) => (await controller.sendCommand(command(line), onLine)).content;
  const sync = (lines) => tracker.sync({ boardsize: [5, 5], komi: 0.5, history: lines.map(command) });
  controller.start();

  await sync([`set_free_handicap ${wall("C").join(" ")}`, ...wall("D").map((point) => `play W ${point}`)]);
  expect(await ask("final_score")).toBe("B+4.5");
  await sync(["play B B2", "play B D4", "play W pass"]);
  await sync(["play B B2", "play B D4"]);
  expect(await ask("final_score")).toBe("B+22.5");

  await sync(["play B C3"]);
  const lines = [];
  await ask("kata-genmove_analyze W 10", ({ line }) => lines.push(line));
  expect(lines.join("\n")).toMatch(/^info move .* scoreStdev [\d.]+ .*\nplay \w+$/m);
  expect(tracker.state.history).toHaveLength(2);
  await controller.stop();
});
