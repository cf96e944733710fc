import { BrotliDecStream, BrotliStreamResultCode, initSync } from "brotli-dec-wasm/web";
import brotliUrl from "brotli-dec-wasm/web/bg.wasm?url";

/** In bytes. A browser compiles each piece, and tunes the decoder, while the next is unpacked. */
const PACKED_PIECE = 64 << 10;
const UNPACKED_PIECE = 512 << 10;

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: typeof bytesOf };
  if (fromBase64) return fromBase64(base64);
  // Uint8Array.from would take ten times as long.
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function unpacking(packed: Uint8Array) {
  const decoder = new BrotliDecStream();
  let at = 0;
  return new ReadableStream<BufferSource>({
    pull(stream) {
      const result = decoder.dec(packed.subarray(at, at + PACKED_PIECE), UNPACKED_PIECE);
      const { buf, code, input_offset } = result;
      result.free();
      at += input_offset;
      stream.enqueue(buf as Uint8Array<ArrayBuffer>);
      const isCutShort = code === BrotliStreamResultCode.NeedsMoreInput && at >= packed.length;
      if (code === BrotliStreamResultCode.ResultSuccess || isCutShort) stream.close();
    },
  });
}

/** Compiles the engine that the page carries, once, for the page and its workers. */
export async function loadEngine(): Promise<WebAssembly.Module> {
  const carrier = document.getElementById("engine");
  const packed = bytesOf(carrier?.textContent ?? "");
  carrier?.remove();
  // The policy lets nothing be fetched, not even a `data:` address.
  const decoder = bytesOf(brotliUrl.slice(brotliUrl.indexOf(",") + 1));
  initSync({ module: await WebAssembly.compile(decoder) });
  const checked = unpacking(packed).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(checked, { headers }));
}
