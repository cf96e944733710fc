// A link that holds a spec in its fragment. Every later release must open it: see tests/frozen.
//
//   #spec=YAML   percent-encoded
//   #v1=DATA     {"name", "yaml"} as JSON, compressed with zlib, in URL-safe base 64

import { strToU8, zlibSync } from "fflate";

const MOST_BYTES = 2_000_000;

export class LinkError extends Error {
  constructor(readonly fault: "damaged" | "huge" | "newer") {
    super(fault);
  }
}

export function fragmentOf(name: string, yaml: string): string {
  const packed = zlibSync(strToU8(JSON.stringify({ name, yaml })), { level: 9 });
  const data = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return `#v1=${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The browser's own inflater checks the checksum, and can be stopped part of the way. */
async function inflate(data: string): Promise<string> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_BYTES) throw new LinkError("huge");
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

export async function readLink(fragment: string): Promise<{ name?: string; yaml: string }> {
  if (fragment.length > MOST_BYTES) throw new LinkError("huge");
  const [, form, data = ""] = /^#(spec|v\d+)=(.*)$/s.exec(fragment) ?? [];
  if (!form) throw new LinkError("damaged");
  if (form !== "spec" && form !== "v1") throw new LinkError("newer");
  try {
    if (form === "spec") return { yaml: decodeURIComponent(data) };
    const { name, yaml } = JSON.parse(await inflate(data)) as Record<string, unknown>;
    if (typeof name === "string" && typeof yaml === "string") return { name, yaml };
  } catch (error) {
    if (error instanceof LinkError) throw error;
  }
  throw new LinkError("damaged");
}
