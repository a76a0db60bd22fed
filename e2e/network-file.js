// A network file for a player to bring.

import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";

const OWN = gunzipSync(readFileSync(new URL("../network/hoshi.bin.gz", import.meta.url)));

/** Hoshi's own network, under another name and model version. */
export function networkFile(header = "<b>guest</b> 8") {
  const buffer = gzipSync(Buffer.concat([Buffer.from(header), OWN.subarray(OWN.indexOf(" 22 19"))]));
  return { name: "guest.bin.gz", mimeType: "application/gzip", buffer };
}
