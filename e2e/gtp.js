// Programs that speak GTP: the peers, and the binary as a stand-in for the player.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { HOSHI } from "./browser.js";

export function startEngine(program, ...options) {
  const engine = spawn(program, ["gtp", ...options.map(String)], { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  /** Returns the first line of the reply. */
  async function ask(command) {
    engine.stdin.write(`${command}\n`);
    const { value: reply } = await lines.next();
    if (!reply?.startsWith("=")) throw new Error(`${program} answered ${command} with ${reply}`);
    while ((await lines.next()).value);
    return reply.slice(1).trim();
  }
  return { ask, pid: engine.pid, stop: () => engine.kill() };
}

export const startPlayer = () => startEngine(HOSHI, "--level", "medium", "--seed", 1);

/** Medium's moves against itself. */
export async function playedGame(size) {
  const [player, moves] = [startPlayer(), []];
  await player.ask(`boardsize ${size}`);
  while (moves.slice(-2).join() !== "pass,pass") moves.push(await player.ask(`genmove ${"bw"[moves.length % 2]}`));
  player.stop();
  return moves;
}
