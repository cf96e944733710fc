// Makes files from the worksheet exactly as it stands, or not at all.

import { Refusal, type Request } from "../engine/instance.ts";
import { foreground, type Order } from "../engine/session.ts";
import { Cancelled } from "../engine/thread.ts";
import { current } from "../state/draft.ts";
import { isError, order, retry, verdict } from "../state/preview.ts";
import { tell } from "../state/view.ts";
import { words } from "../words/index.ts";

/**
 * Waits for any pending build, and starts again if the worksheet is edited meanwhile. Gives null
 * once the teacher has cancelled, or been told why not under `title`.
 */
export async function make<Made>(title: string, job: (order: Order) => Promise<Made>) {
  const worksheet = current.peek();
  let wanted = order.peek();
  try {
    return await foreground.thread.run(async () => {
      const latest = () => (current.peek() === worksheet ? order.peek() : wanted);
      for (;;) {
        wanted = latest();
        const judged = verdict.peek()?.order === wanted ? verdict.peek() : null;
        if (judged?.state === "mistakes") throw new Refusal(judged.problems);
        await foreground.require(wanted);
        if (judged && judged.state !== "good") retry();
        const made = await job(wanted);
        if (wanted === latest()) return made;
      }
    });
  } catch (error) {
    if (error instanceof Refusal) {
      tell(title, words.shell.putRightFirst, error.problems.filter(isError));
    } else if (!(error instanceof Cancelled)) {
      tell(title, words.shell.crashed);
    }
    return null;
  }
}

/** Only for use within `make`. */
export function files(request: Partial<Request<"files">>) {
  const usual = { formats: [], parts: [], duplex: false, split: false, pupil: null };
  return foreground.thread.call("files", { ...usual, ...request });
}
