const beside = (name) => new URL(name, import.meta.url).href;

async function start() {
  const [glue, wasm] = self.bestBuild().map(beside);
  const module = fetch(wasm);
  const network = fetch(beside("{{network.bin}}"))
    .then((response) => response.blob())
    .catch(() => undefined);
  const engine = await import(glue);
  const { memory } = await engine.default({ module_or_path: module });
  engine.start(await network, import.meta.url);
  // For the benchmarks and the tests.
  self.hoshi = { ...engine, memory };
}

// A failure must reach the page as an error event, which a rejected promise does not.
start().catch(reportError);
