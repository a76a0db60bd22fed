// Drives WebKitGTK, the engine of Safari, through its own WebDriver. Playwright's WebKit is a patched build.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./hosts.js";

/** The browser's session is a private one, as in Safari's private windows. */
export async function startWebKit(program) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", program, `--port=${port}`], { stdio: "ignore", detached: true });
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  while (!(await send("/status").catch(() => false))) {
    if (driver.exitCode !== null) throw new Error("WebKit's driver did not start");
    await sleep(100);
  }
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 20_000 } } } });
  base += `/session/${sessionId}`;

  const find = async (using, value) => `/element/${Object.values(await send("/element", { using, value }))[0]}`;
  return {
    send,
    evaluate: (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: async (selector) => send(`${await find("css selector", selector)}/click`, {}),
    upload: async (selector, path) => send(`${await find("css selector", selector)}/value`, { text: path }),
    /** With a pause, or it could be half of a double click. */
    async press(label) {
      await sleep(500);
      await send(`${await find("xpath", `(//button[normalize-space()="${label}" and not(@aria-disabled)])[last()]`)}/click`, {});
    },
    async stop() {
      await send("", undefined, "DELETE").finally(() => process.kill(-driver.pid));
    },
  };
}
