// A class list on its way in. It is shown as a table, and is set only when the teacher agrees.

import { signal } from "@preact/signals";
import type { ClassChoices, ClassList, ClassTable, NamedBytes } from "../engine/protocol.ts";
import { current } from "../state/draft.ts";
import { showPanel, text, work } from "../state/index.ts";
import { toast } from "../ui/index.ts";
import { words } from "../words/index.ts";

/** Well over the engine's limit, so a file that is cut short is refused and never misread. */
const MOST_BYTES = 16 << 20;

/** It stands for a file's name in saved work and in the engine's messages, so it is never translated. */
export const PASTED_NAME = "the pasted list";

export interface Offer {
  list: ClassList;
  /** Opens on the rows that have problems. */
  toProblems?: boolean;
}

/** A list with the table that it was read as. */
export interface Reading {
  list: ClassList;
  table: ClassTable;
}

export const offer = signal<Offer | null>(null);
/** What is in the box for names, and the list that it came from. Null until the box is used. */
export const typed = signal<{ names: string; from: Reading | null } | null>(null);

// Both belong to the worksheet that was open.
current.subscribe(() => {
  offer.value = null;
  if (typed.peek()?.from) typed.value = null;
});

export async function offerFile(file: File) {
  showPanel("class");
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    offer.value = { list: { file: { name: file.name, bytes }, choices: null } };
  } catch {
    toast(words.class.unreadable(file.name));
  }
}

/** A workbook's cells become what copying them from a spreadsheet would give. */
function asText({ list, table }: Reading) {
  if (table.tab === null) return text("decode", { file: list.file });
  const quoted = (cell: string) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  return table.rows.map((row) => row.cells.map(quoted).join("\t")).join("\n");
}

export function editNames(from: Reading) {
  offer.value = null;
  typed.value = { names: asText(from), from };
}

/** The language chosen for each row goes with it, wherever it moves, or if it is respelt in place. */
function carriedLanguages(old: ClassTable, fresh: ClassTable, chosen: Record<number, string>) {
  const left = [...old.rows];
  const take = (at: number) => (at < 0 ? undefined : left.splice(at, 1)[0]);
  const alike = fresh.rows.map(({ cells }) =>
    take(left.findIndex((row) => row.cells.join("\t") === cells.join("\t"))),
  );
  const languages = fresh.rows.flatMap(({ number }, index) => {
    const inPlace = () => take(left.findIndex((row) => row.number === number));
    const before = alike[index] ?? (fresh.rows.length === old.rows.length ? inPlace() : undefined);
    const tag = before && chosen[before.number];
    return tag === undefined ? [] : [[number, tag] as const];
  });
  return Object.fromEntries(languages);
}

/** The teacher's columns stay, and so does the tick of each row that is as it was. */
async function carriedOver(file: NamedBytes, old: ClassTable, choices: ClassChoices) {
  const fresh = await work("readClass", { file, choices: null });
  const [wasTicked, seemsPupil] = [new Set(choices.rows), new Set(fresh.choices.rows)];
  const ticks = new Map<string, boolean[]>();
  for (const { cells, number } of old.rows) {
    const key = cells.join("\t");
    ticks.set(key, [...(ticks.get(key) ?? []), wasTicked.has(number)]);
  }
  const rows = fresh.rows.filter(
    ({ cells, number }) => ticks.get(cells.join("\t"))?.shift() ?? seemsPupil.has(number),
  );
  const width = (table: ClassTable) => Math.max(0, ...table.rows.map((row) => row.cells.length));
  const columns = width(fresh) === width(old) ? choices : fresh.choices;
  const chosen = choices.languages ?? {};
  const languages = Object.keys(chosen).length > 0 ? carriedLanguages(old, fresh, chosen) : {};
  return { ...columns, rows: rows.map((row) => row.number), languages };
}

export async function offerNames(names: string, from: Reading | null) {
  const name = from?.table.tab === null ? from.list.file.name : PASTED_NAME;
  const file = { name, bytes: new TextEncoder().encode(names) };
  // If the engine fails here, it fails again for the table, which says so.
  const choices = from?.list.choices
    ? await carriedOver(file, from.table, from.list.choices).catch(() => null)
    : null;
  offer.value = { list: { file, choices } };
}
