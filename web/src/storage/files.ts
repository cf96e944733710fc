// Files on the teacher's disk.

import { zipSync } from "fflate";
import type { NamedBytes } from "../engine/protocol.ts";

const TYPES: Record<string, string> = { pdf: "application/pdf", zip: "application/zip" };
/** The browser may still be asking where to put the file. */
const URL_LIFETIME = 600_000;

/** A worksheet's name, without what a disk would refuse. */
export function fileStem(name: string): string {
  const safe = name.replace(/[\p{Cc}<>:"/\\|?*]+/gu, "-").replace(/^[\s.]+|[\s.]+$/g, "");
  return [...safe].slice(0, 80).join("") || "sheet";
}

export function zipOf(name: string, files: NamedBytes[]): NamedBytes {
  const entries = Object.fromEntries(files.map((file) => [file.name, file.bytes]));
  return { name, bytes: zipSync(entries, { level: 1 }) };
}

export function saveFile({ name, bytes }: NamedBytes) {
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
  const download = name.split("/").at(-1);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME);
}
