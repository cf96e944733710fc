// The content security policy, which lets the page contact nothing.

import { createHash } from "node:crypto";
import { connect } from "../src/engine/instance.ts";

function hashOf(script: string) {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}

/** The board plays in a frame, which inherits the policy. Its script is the same for every spec. */
async function boardScript(engine: Uint8Array<ArrayBuffer>): Promise<string> {
  const call = await connect(new WebAssembly.Module(engine), () => {});
  const yaml = "puzzles: [{kind: minimum-moves, discs: 3}]";
  call("build", { name: "board", yaml, classList: null, spares: 0, group: null });
  const request = { parts: [], duplex: false, split: false, pupil: null };
  const [board] = call("files", { ...request, formats: ["board"] });
  const script = /<script>(.*?)<\/script>/s.exec(new TextDecoder().decode(board?.bytes))?.[1];
  if (!script) throw new Error("the board has no script");
  return script.replaceAll("\r\n", "\n");
}

export async function policyOf(script: string, engine: Uint8Array<ArrayBuffer>): Promise<string> {
  return [
    "default-src 'none'",
    `script-src ${hashOf(script)} ${hashOf(await boardScript(engine))} 'wasm-unsafe-eval'`,
    // CodeMirror and the board write their own styles.
    "style-src 'unsafe-inline'",
    "img-src blob: data:",
    "font-src data:",
    "worker-src blob:",
    "form-action 'none'",
    "base-uri 'none'",
  ].join("; ");
}
