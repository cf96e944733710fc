// The entries, each with an identity that lasts while it is edited and moved.

import { computed } from "@preact/signals";
import type { Answer, Entry, Problem, Sort } from "../engine/protocol.ts";
import type { Target } from "../forms/change.ts";
import { keysAsPart, sortOf, valuesOf } from "../forms/game/keys.ts";
import { answers, answersAreCurrent, outline, problems } from "../state/index.ts";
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

function contentOf(entry: Entry): string {
  return JSON.stringify(entry, (name, value) => (name === "range" ? undefined : value));
}

/** Whether each part kept its letter, so that what was found about it still belongs to it. */
function hasSameLetters({ parts: old }: Entry, { parts }: Entry): boolean {
  const changed = old.filter((part, at) => !parts[at] || contentOf(part) !== contentOf(parts[at]));
  return old.length === parts.length && changed.length < 2;
}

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
  const contents = entries.map(contentOf);
  // Until the new text is built, the problems count entries as the old text had them.
  const isJudged = verdict.value?.order === order.value;
  const before = ancestors(entries, contents);
  const written = ({ content, answers, problems }: Row) =>
    content + JSON.stringify([answers, problems.map(({ range: _, ...rest }) => rest)]);
  previous = entries.map((entry, at) => {
    const old = before[at];
    const kept = old && hasSameLetters(old.entry, entry) ? old : undefined;
    const row: Row = {
      id: old?.id ?? ++lastId,
      entry,
      sort: sortOf(entry),
      answers: answersAreCurrent.value
        ? answers.value.filter((answer) => answer.entry === at)
        : (kept?.answers ?? null),
      problems: isJudged
        ? problems.value.filter((problem) => problem.entry === at)
        : (kept?.problems ?? []),
      content: contents[at] ?? "",
    };
    return old?.sort === row.sort && written(old) === written(row) ? old : row;
  });
  return previous;
});

/** All that a card, or a part within one, shows. */
export type Item = Pick<Row, "entry" | "sort" | "answers" | "problems">;

export function letterOf(part: number): string {
  return String.fromCharCode("a".charCodeAt(0) + part);
}

export function partsOf({ entry, answers, problems }: Item): Item[] {
  return entry.parts.map((part, at) => ({
    entry: part,
    sort: sortOf(part),
    answers: answers?.filter((answer) => answer.part === letterOf(at)) ?? null,
    problems: problems.filter((problem) => problem.part === at),
  }));
}

/** What the form of the entry at `index` changes. */
export function targetOf({ entry, sort }: Item, index: number): Target {
  const parts = entry.parts.map((part, at) => ({
    entry: at,
    keys: keysAsPart(sortOf(part)),
    values: valuesOf(part.fields),
  }));
  return { entry: index, keys: sort?.keys ?? [], values: valuesOf(entry.fields), parts };
}
