// Other hosts for the exported site: nginx, and a plain one that counts what it sends.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HOSHI } from "./browser.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/** The first of some programs that is on PATH. CI may not go without. */
export function findProgram(...names) {
  const paths = names.map((name) => String(spawnSync("sh", ["-c", 'command -v "$0"', name]).stdout).trim());
  const found = paths.find(Boolean);
  if (!found && process.env.HOSHI_REQUIRE_PEERS) throw new Error(`${names[0]} is not on PATH`);
  return found;
}

/** Returns a new folder, with the site in its `go/`. */
function exportSite() {
  const root = mkdtempSync(join(tmpdir(), "hoshi-"));
  chmodSync(root, 0o755);
  execFileSync(HOSHI, ["export", join(root, "go")]);
  return root;
}

/** Sends gzip, and lets a browser keep files for ten minutes, as simple static hosts do. */
export async function plainHost() {
  const root = exportSite();
  const host = { folder: join(root, "go"), sent: [], isDown: false };
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, host.url);
    const path = join(root, pathname.replace(/\/$/, "/index.html"));
    if (!existsSync(path)) return response.writeHead(404).end();
    const isPacked = existsSync(`${path}.gz`);
    const body = readFileSync(isPacked ? `${path}.gz` : path);
    host.sent.push({ path: pathname, bytes: body.length });
    const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "cache-control": "max-age=600" };
    response.writeHead(200, { ...headers, ...(isPacked && { "content-encoding": "gzip" }) }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}/go/`;
  host.stop = () => {
    server.close().closeAllConnections();
    rmSync(root, { recursive: true });
  };
  return host;
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `settings` go into its `http` block. */
export async function nginxHost(program, settings = "") {
  const [root, port] = [exportSite(), await freePort()];
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${root}/${name};`);
  writeFileSync(
    join(root, "nginx.conf"),
    `daemon off; worker_processes auto; pid ${root}/pid; events {}
     http {
       include /etc/nginx/mime.types; access_log off; ${scratch.join(" ")} ${settings}
       server { listen 127.0.0.1:${port}; root ${root}; }
     }`,
  );
  const nginx = spawn(program, ["-e", "stderr", "-c", join(root, "nginx.conf")], { stdio: "inherit" });
  const url = `http://127.0.0.1:${port}/go/`;
  while (!(await fetch(url).catch(() => false))) {
    if (nginx.exitCode !== null) throw new Error("nginx did not start");
    await sleep(50);
  }
  async function stop() {
    nginx.kill();
    await once(nginx, "exit");
    rmSync(root, { recursive: true });
  }
  return { url, stop };
}
