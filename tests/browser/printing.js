// For the tests of printed HTML and of the preview.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateRawSync, inflateSync } from "node:zlib";
import { here } from "./support.js";

// Of a PDF that Chromium made, which packs none of its objects into streams.
export const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

export const picturesIn = (pdf) => pdf.toString("latin1").match(/\/Subtype \/Image\b/g)?.length ?? 0;

// What draws each of its pages, among its fonts and pictures.
export function streamsIn(pdf) {
  const starts = pdf.toString("latin1").matchAll(/\/FlateDecode[^>]*>>\s*stream\n/g);
  return [...starts].map((start) => inflateSync(pdf.subarray(start.index + start[0].length)).toString("latin1"));
}

// On a busy machine, a build or a print can outlast the usual limit.
export const PATIENCE = 180_000;

// A file of the first release's templates, from its entry in their zip's directory.
export function releasedTemplate(name) {
  const zip = readFileSync(join(here, "../frozen/templates-1.zip"));
  const entry = zip.lastIndexOf(name) - 46;
  const header = zip.readUInt32LE(entry + 42);
  const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
  return inflateRawSync(zip.subarray(start, start + zip.readUInt32LE(entry + 20)));
}
