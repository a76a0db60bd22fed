// Starts the page, and is the `Host` of src/host.rs.

import { openDatabase } from "./{{database.js}}";
import { holdGame, showFailure } from "./{{failure.js}}";
import { allowUpdate, install, keepOffline } from "./{{offline.js}}";
import init, { start } from "./{{web.js}}";

const CATALOGUES = { zh: "{{zh.ftl}}", ja: "{{ja.ftl}}", ko: "{{ko.ftl}}" };

const beside = (name) => new URL(name, import.meta.url).href;
const database = openDatabase();
let persisting;

const host = {
  workerUrl: beside("{{start-worker.js}}"),
  database: () => database,
  holdGame,
  allowUpdate,

  /** The tables of Shift-JIS, GBK and the like are loaded only for a file that needs them. */
  async decodeLegacy(bytes) {
    const decoder = await import("./{{decoder.js}}");
    await decoder.default({ module_or_path: beside("{{decoder.wasm}}") });
    return decoder.decode(bytes);
  },

  async catalogue(code) {
    const url = beside(CATALOGUES[code]);
    const text = await (await fetch(url)).text();
    keepOffline(url);
    return text;
  },

  keepStorage() {
    persisting ??= navigator.storage?.persist?.().catch(() => false);
  },
};

async function run() {
  if (typeof WebAssembly !== "object") return showFailure("no-wasm");
  try {
    await init({ module_or_path: beside("{{web.wasm}}") });
  } catch (error) {
    return showFailure(error instanceof WebAssembly.CompileError ? "no-wasm" : "download");
  }
  // A panic ends in a trap.
  const onError = (error) => error instanceof WebAssembly.RuntimeError && showFailure("crash");
  addEventListener("error", (event) => onError(event.error));
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  await start(host);
  install();
}

run();
