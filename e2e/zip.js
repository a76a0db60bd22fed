// Packs files for the tests and benchmarks that open archives.

import { strToU8, zipSync } from "fflate";

/** `files` has a text or bytes for each path. */
export function zip(files) {
  const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytes(content)]))));
}
