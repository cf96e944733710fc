// Keeps the verdicts on screen in step with what is typed.

import { batch, computed, signal } from "@preact/signals";
import { Refusal } from "../engine/instance.ts";
import type { Asked, MarkedScript, Problem, Summary } from "../engine/protocol.ts";
import { foreground, type Order } from "../engine/session.ts";
import { Cancelled } from "../engine/thread.ts";
import { isError, order } from "../state/preview.ts";
import { FORMAT, type KeptScript } from "../storage/marking.ts";
import { kept, marking, scripts } from "./kept.ts";

interface Judged {
  order: Order;
  summary: Summary;
  /** By each script's key. One may be from before the last key that was pressed. */
  marked: Map<string, MarkedScript & { script: KeptScript }>;
  /** By the sheet's index, for those that have been in view. */
  questions: Map<number, Asked[]>;
}

const { thread } = foreground;
const basis = computed(() => marking.value?.basis);

/** The sheets that are being marked: the worksheet's own, until marking has begun. */
export const markedOrder = computed<Order>(() => {
  const entries = Object.entries(basis.value ?? {}) as [keyof Order, unknown][];
  const isSame = entries.every(([key, value]) => order.value[key] === value);
  return isSame ? order.value : { ...order.value, ...basis.value };
});

const last = signal<Judged | null>(null);
/** Null until these very sheets have been drawn. */
export const judged = computed(() => (last.value?.order === markedOrder.value ? last.value : null));
export const failure = signal<Problem[] | "cancelled" | "crashed" | null>(null);

/** The pupil who was picked. Their script is kept from its first change. */
export const picked = signal<KeptScript | null>(null);
export const openScript = computed(
  () => scripts.value.find(({ key }) => key === picked.value?.key) ?? picked.value,
);

/** The sheets in the list. Their questions are made ready, so that no key is lost on picking one. */
export const inView = signal<number[]>([]);

export const isCurrent = computed(() => {
  const isDone = (script: KeptScript) => judged.value?.marked.get(script.key)?.script === script;
  return judged.value !== null && scripts.value.every(isDone);
});

// An index means another pupil among other sheets.
markedOrder.subscribe(() => {
  picked.value = null;
});

async function judge(order: Order, all: KeptScript[], sheets: number[]): Promise<Judged> {
  const { summary, problems } = await foreground.build(order);
  if (!summary) throw new Refusal(problems);
  const before = last.peek()?.order === order ? last.peek() : null;
  const [marked, questions] = [new Map(before?.marked), new Map(before?.questions)];
  const changed = all.filter((script) => marked.get(script.key)?.script !== script);
  const replies = changed.length > 0 ? await thread.call("judge", { scripts: changed }) : [];
  changed.forEach((script, index) => {
    marked.set(script.key, { ...(replies[index] as MarkedScript), script });
  });
  for (const sheet of sheets) {
    if (!summary.sheets[sheet] || questions.has(sheet)) continue;
    questions.set(sheet, await thread.call("questions", { sheet }));
  }
  return { order, summary, marked, questions };
}

let latest = 0;

/** Within an effect, it runs again whenever there is something new to judge. */
export function rejudge() {
  const [owner, order, all] = [kept.value, markedOrder.value, scripts.value];
  const sheets = [...(picked.value ? [picked.value.sheet] : []), ...inView.value];
  if (marking.value === undefined || (marking.value?.format ?? FORMAT) > FORMAT) return;
  const turn = ++latest;
  void thread.run(async () => {
    if (turn !== latest) return;
    try {
      const result = await judge(order, all, sheets);
      if (owner !== kept.peek()) return;
      batch(() => {
        last.value = result;
        failure.value = null;
      });
    } catch (error) {
      if (error instanceof Refusal) failure.value = error.problems.filter(isError);
      else failure.value = error instanceof Cancelled ? "cancelled" : "crashed";
    }
  });
}
