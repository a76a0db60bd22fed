// Measures the native search beside KataGo's on one network: visits a second, threads and memory.
// Usage: node katago.js NETWORK

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { HOSHI } from "../browser.js";
import { startEngine } from "../gtp.js";

const CONFIG = fileURLToPath(new URL("../../scripts/lib/katago.cfg", import.meta.url));
const network = process.argv[2];
/** Unlike the empty board, these have no symmetry for KataGo to use. The first is a warm-up. */
const OPENINGS = {
  9: ["C3 G6", "E5 G4 F3", "D5 F6 F4 G4", "F6 D4 C6 G4 F3", "E4 E6 G5 C5 D7 D6"],
  19: ["C4 Q16", "Q16 D4 R4", "D16 Q3 C4 R16", "R16 D17 Q4 D3 C5", "Q16 D4 C3 D3 C4 D5"],
};
const VISITS = { 9: 800, 19: 300 };

function start(program, ...options) {
  const { ask, pid, stop } = startEngine(program, ...options);
  /** Returns the seconds that a move takes after an opening. */
  async function think(size, opening) {
    const moves = opening.split(" ");
    await ask(`boardsize ${size}`);
    await ask("clear_board");
    for (const [turn, move] of moves.entries()) await ask(`play ${"bw"[turn % 2]} ${move}`);
    const begin = performance.now();
    await ask(`genmove ${"bw"[moves.length % 2]}`);
    return (performance.now() - begin) / 1000;
  }
  const peakMegabytes = () => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`))[1] / 1024;
  return { think, peakMegabytes, stop };
}

const hoshi = (...options) => start(HOSHI, "--network", network, ...options);
const katago = (budget) => start("katago", "-model", network, "-config", CONFIG, "-override-config", budget);

for (const size of [9, 19]) {
  const visits = VISITS[size];
  const engines = [katago(`maxVisits=${visits}`), ...[1, 2].map((n) => hoshi("--visits", visits, "--threads", n))];
  const seconds = [0, 0, 0];
  for (const [round, opening] of OPENINGS[size].entries()) {
    for (const [at, engine] of engines.entries()) seconds[at] += (await engine.think(size, opening)) * Math.sign(round);
  }
  engines.forEach((engine) => engine.stop());
  const [theirs, one, two] = seconds.map((total) => Math.round(((OPENINGS[size].length - 1) * visits) / total));
  console.log(`${size}x${size}: KataGo ${theirs} visits/s, Hoshi ${one} (${(one / theirs).toFixed(2)}x)`);
  console.log(`${size}x${size}: two threads ${two} visits/s (${(two / one).toFixed(2)}x)`);
}

for (const [name, engine] of [["KataGo", katago("maxTime=10")], ["Hoshi", hoshi("--time", 10)]]) {
  await engine.think(19, OPENINGS[19][1]);
  console.log(`Peak memory of a 10 s search on 19x19: ${name} ${engine.peakMegabytes().toFixed(0)} MB`);
  engine.stop();
}
