// The page's own copy of the engine, for the calls that only read text.

import { type Call, connect, Refusal } from "./instance.ts";
import type { Catalogue } from "./protocol.ts";

let module: WebAssembly.Module;
let call: Call;

/** In English. */
export let engineCatalogue: Catalogue;

export async function startLocal(compiled: WebAssembly.Module) {
  module = compiled;
  call = await connect(module, () => {});
  engineCatalogue ??= call("catalogue", {});
}

/** A crash leaves the engine in the middle of a call, so the next call gets a new one. */
export const text: Call = (name, request) => {
  try {
    return call(name, request);
  } catch (error) {
    if (!(error instanceof Refusal)) void startLocal(module);
    throw error;
  }
};
