function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: typeof bytesOf };
  if (fromBase64) return fromBase64(base64);
  // Uint8Array.from would take ten times as long.
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Compiles the engine that the page carries, once, for the page and its workers. */
export function loadEngine(): Promise<WebAssembly.Module> {
  const carrier = document.getElementById("engine");
  const packed = new Response(bytesOf(carrier?.textContent ?? "")).body;
  carrier?.remove();
  const stream = packed?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(stream, { headers }));
}
