// The page's own copy of the engine, for the calls that only read text.

import instantiate from "../../generated/engine.js";
import { type Call, connect, Refusal } from "./instance.ts";
import type { Catalogue } from "./protocol.ts";

let module: WebAssembly.Module;
let call: Call;

export let catalogue: Catalogue;

export async function startLocal(compiled: WebAssembly.Module) {
  module = compiled;
  // Chromium will not instantiate more than 8 MB synchronously on the page's thread.
  await instantiate({ module_or_path: module });
  call = connect(module, () => {});
  catalogue ??= call("catalogue", {});
}

/** A crash leaves the engine's memory unsound, so the next call gets a new copy. */
export const text: Call = (name, request) => {
  try {
    return call(name, request);
  } catch (error) {
    if (!(error instanceof Refusal)) void startLocal(module);
    throw error;
  }
};
