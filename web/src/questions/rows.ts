// The entries, each with an identity that lasts while it is edited and moved.

import { computed } from "@preact/signals";
import type { Answer, Entry, Problem, Sort } from "../engine/protocol.ts";
import { answers, answersAreCurrent, catalogue, outline, problems } from "../state/index.ts";
import { order, verdict } from "../state/preview.ts";

/** A row is the same object for as long as nothing in it changes, so its card is not redrawn. */
export interface Row {
  id: number;
  entry: Entry;
  sort: Sort | null;
  /** Null until the entry has been built. They follow it about while the worksheet has a mistake. */
  answers: Answer[] | null;
  problems: Problem[];
  content: string;
}

let previous: Row[] = [];
let lastId = 0;

/** For each entry, the row that it was: unchanged in place, or else moved, or else edited in place. */
function ancestors(entries: Entry[], contents: string[]): (Row | undefined)[] {
  const free = new Set(previous);
  const take = (row: Row | undefined) => (row && free.delete(row) ? row : undefined);
  const stayed = contents.map((content, at) =>
    previous[at]?.content === content ? take(previous[at]) : undefined,
  );
  const moved = stayed.map(
    (row, at) => row ?? take(previous.find((its) => its.content === contents[at] && free.has(its))),
  );
  return moved.map(
    (row, at) =>
      row ?? (previous[at]?.entry.sort === entries[at]?.sort ? take(previous[at]) : undefined),
  );
}

export const rows = computed(() => {
  const entries = outline.value?.entries ?? [];
  const contents = entries.map(({ range: _, ...rest }) => JSON.stringify(rest));
  // Until the new text is built, the problems count entries as the old text had them.
  const isJudged = verdict.value?.order === order.value;
  const before = ancestors(entries, contents);
  const written = ({ content, answers, problems }: Row) =>
    content + JSON.stringify([answers, problems.map(({ range: _, ...rest }) => rest)]);
  previous = entries.map((entry, at) => {
    const old = before[at];
    const row: Row = {
      id: old?.id ?? ++lastId,
      entry,
      sort: catalogue.sorts.find((sort) => sort.id === entry.sort) ?? null,
      answers: answersAreCurrent.value
        ? answers.value.filter((answer) => answer.entry === at)
        : (old?.answers ?? null),
      problems: isJudged
        ? problems.value.filter((problem) => problem.entry === at)
        : (old?.problems ?? []),
      content: contents[at] ?? "",
    };
    return old && written(old) === written(row) ? old : row;
  });
  return previous;
});
