import init, { start } from "./{{web.js}}";

const beside = (name) => new URL(name, import.meta.url).href;

/** The tables of Shift-JIS, GBK and the like are fetched only for a file that needs them. */
async function decodeLegacy(bytes) {
  const decoder = await import("./{{decoder.js}}");
  await decoder.default({ module_or_path: beside("{{decoder.wasm}}") });
  return decoder.decode(bytes);
}

await init({ module_or_path: beside("{{web.wasm}}") });
await start(beside("{{start-worker.js}}"), decodeLegacy);
