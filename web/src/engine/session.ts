// Remembers what a worker's engine holds, so that work is done once, and again after a restart.

import { Refusal, type Reply } from "./instance.ts";
import type { Built, ClassList, NamedBytes, View } from "./protocol.ts";
import { Thread } from "./thread.ts";

/** Everything that a build depends on. Orders are compared by identity. */
export interface Order {
  name: string;
  yaml: string;
  classList: ClassList | null;
  spares: number;
  group: string | null;
  pictures: NamedBytes[];
  fonts: NamedBytes[];
}

interface Held {
  supplied?: Order;
  build?: { order: Order; built: Built };
  layout?: { view: View; reply: Reply<"layOut"> };
}

export function isSameView(one: View, other: View) {
  return one.part === other.part && one.sheet === other.sheet;
}

/** Its methods are only for use within a job of its thread. */
export class Session {
  private held: Held = {};
  readonly thread = new Thread(() => {
    this.held = {};
  });

  async build(order: Order): Promise<Built> {
    const { supplied, build } = this.held;
    if (build?.order === order) return build.built;
    const { pictures, fonts, ...request } = order;
    this.held = {};
    if (supplied?.pictures !== pictures || supplied.fonts !== fonts) {
      await this.thread.call("supply", { pictures, fonts });
    }
    const built = await this.thread.call("build", request);
    this.held = { supplied: order, build: { order, built } };
    return built;
  }

  /** Makes this the engine's workbook, or refuses with its mistakes. */
  async require(order: Order) {
    const { summary, problems } = await this.build(order);
    if (!summary) throw new Refusal(problems);
  }

  async layOut(order: Order, view: View): Promise<Reply<"layOut">> {
    await this.require(order);
    const { layout } = this.held;
    if (layout && isSameView(layout.view, view)) return layout.reply;
    this.held.layout = undefined;
    const reply = await this.thread.call("layOut", view);
    this.held.layout = { view, reply };
    return reply;
  }
}

/** For what the teacher is waiting for. */
export const foreground = new Session();

/** Runs a job on another thread, once the teacher is no longer waiting for anything. */
export function whenIdle<Result>(
  thread: Thread,
  job: () => Promise<Result>,
  unwanted?: AbortSignal,
) {
  return thread.run(() => foreground.thread.idle.then(job), unwanted);
}
