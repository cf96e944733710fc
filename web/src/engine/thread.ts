// A worker that runs one job at a time, and is replaced when it is stopped or crashes.

import { signal } from "@preact/signals";
import { Refusal, type Reply, type Request } from "./instance.ts";
import type { FromWorker, Progress, ToWorker } from "./messages.ts";
import type { WorkCalls } from "./protocol.ts";
import EngineWorker from "./worker.ts?worker&inline";

/** After this many milliseconds, work counts as long: it shows, and is worth a restart to drop. */
const PATIENCE = 400;

/** The teacher cancelled the work. */
export class Cancelled extends Error {}
/** Newer work took its place. */
export class Abandoned extends Error {}
/** The engine died, most likely for want of memory. */
export class Crash extends Error {}

let module: WebAssembly.Module;

export function shareModule(compiled: WebAssembly.Module) {
  module = compiled;
}

export class Thread {
  /** Whether the running job has lasted long. */
  readonly isSlow = signal(false);
  readonly progress = signal<Progress | null>(null);
  /** Settles when every job so far has ended. */
  idle: Promise<unknown> = Promise.resolve();

  private worker: Worker | null = null;
  private waiting: { resolve: (reply: never) => void; reject: (error: Error) => void } | null =
    null;

  /** `onReset` runs whenever the engine loses what it held. */
  constructor(private readonly onReset = () => {}) {}

  start(): Worker {
    if (this.worker) return this.worker;
    const worker = new EngineWorker();
    worker.onmessage = ({ data }) => worker === this.worker && this.receive(data);
    worker.onerror = ({ message }) => worker === this.worker && this.stop(new Crash(message));
    worker.postMessage({ module } satisfies ToWorker);
    this.worker = worker;
    return worker;
  }

  /** Once `unwanted` aborts, the job is skipped if it has not begun, or dropped if it is long. */
  run<Result>(job: () => Promise<Result>, unwanted?: AbortSignal): Promise<Result> {
    const result = this.idle.then(async () => {
      if (unwanted?.aborted) throw new Abandoned();
      const drop = () => {
        if (unwanted?.aborted && this.isSlow.peek()) this.stop(new Abandoned());
      };
      const timer = setTimeout(() => {
        this.isSlow.value = true;
        drop();
      }, PATIENCE);
      unwanted?.addEventListener("abort", drop);
      try {
        return await job();
      } finally {
        clearTimeout(timer);
        unwanted?.removeEventListener("abort", drop);
        this.isSlow.value = false;
        this.progress.value = null;
      }
    });
    this.idle = result.catch(() => {});
    return result;
  }

  /** Only for use within a job. */
  call<Name extends keyof WorkCalls>(name: Name, request: Request<Name>): Promise<Reply<Name>> {
    return new Promise((resolve, reject) => {
      this.start().postMessage({ name, request } satisfies ToWorker);
      this.waiting = { resolve, reject };
    });
  }

  cancel() {
    this.stop(new Cancelled());
  }

  private stop(reason: Error) {
    this.worker?.terminate();
    this.worker = null;
    this.onReset();
    this.waiting?.reject(reason);
  }

  private receive(message: FromWorker) {
    if ("progress" in message) this.progress.value = message.progress;
    else if ("crash" in message) this.stop(new Crash(message.crash));
    else if ("refusal" in message) this.waiting?.reject(new Refusal(message.refusal));
    else this.waiting?.resolve(message.reply as never);
  }
}
