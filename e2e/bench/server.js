// Loads `hoshi serve` with wrk, beside nginx serving the export.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { serve } from "../browser.js";
import { findProgram, nginxHost } from "../hosts.js";

const hoshi = await serve();
const nginx = await nginxHost(findProgram("nginx", "/usr/sbin/nginx"), "sendfile on; gzip_static on; keepalive_requests 1000000;");
const page = await (await fetch(hoshi.url)).text();
const megabytes = () => (/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${hoshi.pid}/status`))[1] / 1024).toFixed(1);

function load(url) {
  const report = String(execFileSync("wrk", ["-t1", "-c64", "-d4s", "-H", "Accept-Encoding: gzip", url]));
  if (/errors|Non-2xx/.test(report)) throw new Error(report);
  return Number(/Requests\/sec:\s*(\d+)/.exec(report)[1]);
}

for (const path of ["index.html", /assets\/web-\w+\.wasm/.exec(page)[0]]) {
  for (let round = 0; round < 2; round += 1) {
    const [ours, theirs] = [hoshi, nginx].map(({ url }) => load(url + path));
    console.log(`${path}: nginx ${theirs} requests/s, Hoshi ${ours} (${(ours / theirs).toFixed(2)}x) in ${megabytes()} MB`);
  }
}

hoshi.stop();
await nginx.stop();
