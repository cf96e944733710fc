// One running copy of the engine, on whichever thread imports this.

import instantiate, { Engine } from "../../generated/engine.js";
import type { Problem, Task, TextCalls, WorkCalls } from "./protocol.ts";

type Calls = TextCalls & WorkCalls;
export type Request<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Reply<Name extends keyof Calls> = ReturnType<Calls[Name]>;
export type Call = <Name extends keyof Calls>(name: Name, request: Request<Name>) => Reply<Name>;

/** The engine turned a request down. Any other error means that this copy of it has crashed. */
export class Refusal extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map((problem) => problem.message).join("\n"));
    this.problems = problems;
  }
}

/**
 * Starts a new engine, which shares no state with any earlier one. Bytes travel beside the JSON, in
 * which an index stands for them.
 */
export async function connect(
  module: WebAssembly.Module,
  onProgress: (task: Task, done: number, total: number) => void,
): Promise<Call> {
  Object.assign(globalThis, { onEngineProgress: onProgress });
  await instantiate({ module_or_path: module });
  const engine = new Engine();
  return <Name extends keyof Calls>(name: Name, request: Request<Name>) => {
    const json = JSON.stringify({ [name]: request }, (_, value: unknown) =>
      value instanceof Uint8Array ? engine.attach(value) : value,
    );
    const reply = JSON.parse(engine.call(json), (key, value: unknown) =>
      key === "bytes" && typeof value === "number" ? engine.detach(value) : value,
    ) as { Ok: Reply<Name> } | { Err: Problem[] };
    if ("Err" in reply) throw new Refusal(reply.Err);
    return reply.Ok;
  };
}
