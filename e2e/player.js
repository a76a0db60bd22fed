// The binary as a stand-in for the player.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { HOSHI } from "./browser.js";

export function startPlayer() {
  const engine = spawn(HOSHI, ["gtp", "--level", "medium", "--seed", "1"]);
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  const ask = async (command) => {
    engine.stdin.write(`${command}\n`);
    const reply = (await lines.next()).value;
    await lines.next();
    if (!reply?.startsWith("=")) throw new Error(`${command} got ${reply}`);
    return reply.slice(1).trim();
  };
  return { ask, stop: () => engine.kill() };
}
