// Starts the page, and is the `Host` of src/host.rs.

import { openDatabase } from "./{{database.js}}";
import { holdGame, showFailure } from "./{{failure.js}}";
import { allowUpdate, install, keepOffline } from "./{{offline.js}}";
import init, { start } from "./{{web.js}}";

const CATALOGUES = { zh: "{{zh.ftl}}", ja: "{{ja.ftl}}", ko: "{{ko.ftl}}" };

const beside = (name) => new URL(name, import.meta.url).href;
/** The first connection, until the page takes it. The page hears of a failure then. */
let early = openDatabase();
early.catch(() => {});

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** A file that is downloaded on demand, and then kept for offline use. */
async function keptText(name) {
  const text = await (await download(beside(name))).text();
  keepOffline(beside(name));
  return text;
}

const host = {
  workerUrl: beside("{{start-worker.js}}"),
  holdGame,
  allowUpdate,

  async openDatabase(onclose) {
    const opening = early ?? openDatabase();
    early = undefined;
    return Object.assign(await opening, { onclose });
  },

  /** The tables of Shift-JIS, GBK and the like are loaded only for a file that needs them. */
  async decodeLegacy(bytes) {
    const decoder = await import("./{{decoder.js}}");
    await decoder.default({ module_or_path: beside("{{decoder.wasm}}") });
    return decoder.decode(bytes);
  },

  async unpack(bytes) {
    const unpacker = await import("./{{unpacker.js}}");
    await unpacker.default({ module_or_path: beside("{{unpacker.wasm}}") });
    ["{{unpacker.js}}", "{{unpacker.wasm}}"].map(beside).forEach(keepOffline);
    return new unpacker.Unpacker(bytes);
  },

  catalogue: (code) => keptText(CATALOGUES[code]),
  problems: () => keptText("{{problems.sgf}}"),

  async fetchNetwork() {
    await (await download(beside("{{network.bin}}"))).blob();
  },

  persist: async () => navigator.storage?.persist?.(),
};

async function run() {
  if (document.querySelector(".failure")) return;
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
  start(host);
  // The first stone goes before its start and its downloads.
  setTimeout(install, 1500);
}

run();
