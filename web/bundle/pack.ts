// Compresses the engine for the page. src/engine/load.ts undoes it.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const CACHE = "node_modules/.cache/engine";

/** Quality 11 is 3% smaller, and takes nearly twice as long. */
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };

/** It takes most of a minute, so the last result is kept. */
export function packed(engine: Uint8Array): Buffer {
  // Brotli has no checksum, and a damaged engine must not run. Gzip adds one, and nothing else.
  const checked = gzipSync(engine, { level: 0 });
  const hash = createHash("sha256").update(checked).update(JSON.stringify(params));
  const path = join(CACHE, hash.digest("hex"));
  if (!existsSync(path)) {
    rmSync(CACHE, { recursive: true, force: true });
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${path}.part`, brotliCompressSync(checked, { params }));
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path);
}
