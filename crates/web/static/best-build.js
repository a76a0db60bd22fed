// WebAssembly cannot ask for instructions at run time, so the worker has a build for each set of them.
// The site's build puts this before each script that has to know which.
self.bestBuild = () => {
  const zeroVector = [0x41, 0, 0xfd, 0x0f];
  const relaxedMadd = [...zeroVector, ...zeroVector, ...zeroVector, 0xfd, 0x85, 0x02];
  const start = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b, 3, 2, 1, 0];
  /** Whether a module is valid whose one function makes a vector with `code`. */
  const accepts = (code) =>
    WebAssembly.validate(new Uint8Array([...start, 10, code.length + 4, 1, code.length + 2, 0, ...code, 0x0b]));

  if (accepts(relaxedMadd)) return ["{{worker-relaxed.js}}", "{{worker-relaxed.wasm}}"];
  if (accepts(zeroVector)) return ["{{worker-simd.js}}", "{{worker-simd.wasm}}"];
  return ["{{worker-plain.js}}", "{{worker-plain.wasm}}"];
};

