import init, * as engine from "./{{worker.js}}";

// A failure must reach the page as an error event, which a rejected promise does not.
init({ module_or_path: new URL("{{worker.wasm}}", import.meta.url) }).then(({ memory }) => {
  // For the benchmarks and the memory test.
  self.hoshi = { ...engine, memory };
}, reportError);
