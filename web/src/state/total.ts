// How many pages the whole class's file has.

import { computed, effect, signal } from "@preact/signals";
import { Refusal } from "../engine/instance.ts";
import type { Problem } from "../engine/protocol.ts";
import { foreground, Session } from "../engine/session.ts";
import { shown } from "./preview.ts";

/** Counting is slow, so it waits for a pause in the typing. */
const PAUSE = 250;

/** It builds the worksheet a second time, so that counting never holds up an edit. */
const background = new Session();

/** Null while it is unknown, and when there is only one sheet. */
export const totalPages = signal<number | null>(null);
/** Those of sheets that are not in view, such as a letter in a name that no font has. */
export const classProblems = signal<Problem[]>([]);

/** One download is soon followed by another, and a small computer has no core to spare. */
async function lull() {
  for (let latest: unknown; latest !== foreground.thread.idle; ) {
    latest = foreground.thread.idle;
    await latest;
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
}

export function startTotal() {
  const shownPart = computed(() => shown.value?.view.part);
  const shownOrder = computed(() =>
    shown.value && shown.value.summary.sheets.length > 1 ? shown.value.order : null,
  );
  effect(() => {
    const [order, part] = [shownOrder.value, shownPart.value];
    totalPages.value = null;
    classProblems.value = [];
    if (!order || !part) return;
    const unwanted = new AbortController();
    const count = async () => {
      await background.require(order);
      return background.thread.call("countPages", { part, duplex: false });
    };
    const update = async () => {
      try {
        await lull();
        const pages = await background.thread.run(count, unwanted.signal);
        if (!unwanted.signal.aborted) totalPages.value = pages;
      } catch (error) {
        if (unwanted.signal.aborted || !(error instanceof Refusal)) return;
        classProblems.value = error.problems;
      }
    };
    void update();
    return () => unwanted.abort();
  });
}
