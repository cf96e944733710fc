// What passes between the page and a worker.

import type { Request } from "./instance.ts";
import type { Problem, Task, WorkCalls } from "./protocol.ts";

export interface Progress {
  task: Task;
  done: number;
  total: number;
}

export type ToWorker =
  { module: WebAssembly.Module } | { name: keyof WorkCalls; request: Request<keyof WorkCalls> };

export type FromWorker =
  { reply: unknown } | { refusal: Problem[] } | { crash: string } | { progress: Progress };
