import init, { start } from "./{{web.js}}";

const beside = (name) => new URL(name, import.meta.url).href;

await init({ module_or_path: beside("{{web.wasm}}") });
await start(beside("{{start-worker.js}}"));
