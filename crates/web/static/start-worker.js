// WebAssembly cannot ask for instructions at run time, so there is a build for each set of them.
const ZERO_VECTOR = [0x41, 0, 0xfd, 0x0f];
const RELAXED_MADD = [...ZERO_VECTOR, ...ZERO_VECTOR, ...ZERO_VECTOR, 0xfd, 0x85, 0x02];

/** Whether a module is valid whose one function makes a vector with `code`. */
function accepts(code) {
  const start = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b, 3, 2, 1, 0];
  return WebAssembly.validate(new Uint8Array([...start, 10, code.length + 4, 1, code.length + 2, 0, ...code, 0x0b]));
}

function bestBuild() {
  if (accepts(RELAXED_MADD)) return ["{{worker-relaxed.js}}", "{{worker-relaxed.wasm}}"];
  if (accepts(ZERO_VECTOR)) return ["{{worker-simd.js}}", "{{worker-simd.wasm}}"];
  return ["{{worker-plain.js}}", "{{worker-plain.wasm}}"];
}

const beside = (name) => new URL(name, import.meta.url).href;

async function start() {
  const [glue, wasm] = bestBuild().map(beside);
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
