// Who can be marked, and the changes to their scripts.

import { computed } from "@preact/signals";
import { plain } from "../class/search.ts";
import type { Script, Summary, Written } from "../engine/protocol.ts";
import { foreground } from "../engine/session.ts";
import { sheetNames } from "../pages/sheets.ts";
import { order } from "../state/preview.ts";
import { freshId } from "../state/worksheet.ts";
import type { Basis, KeptScript } from "../storage/marking.ts";
import { toast } from "../ui/index.ts";
import { shownToast } from "../ui/messages.ts";
import { words } from "../words/index.ts";
import { judged, picked } from "./judged.ts";
import { restorer, scripts, setScripts } from "./kept.ts";
import { earlierOf, laidOver } from "./overlay.ts";

/** A pupil, or a sheet with no name on it, which any number of pupils may have done. */
export interface Row {
  name: string;
  code: string;
  sheet: number;
  /** Null until something is entered. */
  script: KeptScript | null;
  isNameless: boolean;
}

export const summary = computed(() => judged.value?.summary ?? null);
export const names = computed(() => (summary.value ? sheetNames(summary.value) : []));

/** The same in every tab, and for a file's row. */
function keyOf({ sheets }: Summary, listed: number | null) {
  const own = sheets[listed ?? -1];
  return own ? JSON.stringify([own.name, own.id ?? null]) : freshId();
}

/** The class list's order, and then the order in which they came. */
export const inOrder = computed(() => {
  const rank = ({ listed }: Script) => listed ?? Number.MAX_SAFE_INTEGER;
  return scripts.value.toSorted((one, other) => rank(one) - rank(other) || one.place - other.place);
});

export function nameOf({ name, sheet }: Script) {
  return name.trim() || (names.value[sheet] ?? "");
}

export const rows = computed<Row[]>(() => {
  const sheets = summary.value?.sheets ?? [];
  const present = new Set(scripts.value.map(({ listed }) => listed));
  const row = (sheet: number, script: KeptScript | null) => {
    const { code = "", name = null } = sheets[sheet] ?? {};
    const id = script ? script.id : sheets[sheet]?.id;
    const label = script ? nameOf(script) : (names.value[sheet] ?? "");
    const isNameless = !script && name === null;
    return { name: id ? words.marking.withId(label, id) : label, code, sheet, script, isNameless };
  };
  const rank = (it: Row) =>
    it.isNameless ? sheets.length + 1 : it.script ? (it.script.listed ?? sheets.length) : it.sheet;
  return [
    ...inOrder.value.map((script) => row(script.sheet, script)),
    ...sheets.flatMap((_, sheet) => (present.has(sheet) ? [] : [row(sheet, null)])),
  ].sort((one, other) => rank(one) - rank(other));
});

function nextPlace() {
  return scripts.peek().reduce((last, { place }) => Math.max(last, place), 0) + 1;
}

export function pick({ script, sheet }: Row) {
  const built = summary.peek();
  if (!built) return;
  const { name = null, id = null } = built.sheets[sheet] ?? {};
  const listed = name === null ? null : sheet;
  const stamp = { key: keyOf(built, listed), place: nextPlace() };
  // Should the script be removed in another tab, its answers must not live on here.
  picked.value = { ...stamp, sheet, listed, name: name ?? "", id, ...script, answers: [] };
}

function put(script: KeptScript) {
  // An earlier change can no longer be undone without losing this one.
  shownToast.value = null;
  const isEmpty = script.answers.every(({ cells = [], score }) => !cells.length && score == null);
  const others = scripts.peek().filter(({ key }) => key !== script.key);
  setScripts(isEmpty && script.listed === script.sheet ? others : [...others, script]);
}

export function write(script: KeptScript, index: number, changes: Written) {
  const length = Math.max(script.answers.length, index + 1);
  const answers = Array.from({ length }, (_, at) => script.answers[at] ?? {});
  put({ ...script, answers: answers.with(index, { ...answers[index], ...changes }) });
}

/** A pupil on the class list who did a spare is then no longer missing. */
export function rename(script: KeptScript, name: string) {
  const sheets = summary.peek()?.sheets ?? [];
  const isTaken = (at: number) =>
    scripts.peek().some((it) => it.listed === at && it.key !== script.key);
  const isNamed = (other: string | null) => other !== null && plain(other) === plain(name);
  const own = sheets.flatMap((sheet, at) => (isNamed(sheet.name) && !isTaken(at) ? at : []));
  const listed = own.length === 1 ? (own[0] ?? null) : null;
  put({ ...script, name, listed, id: sheets[listed ?? -1]?.id ?? null });
}

function undoably(sentence: string, change: () => void) {
  const run = restorer();
  change();
  picked.value = null;
  toast(sentence, { label: words.shell.undo, run });
}

export function remove(script: KeptScript) {
  const others = scripts.peek().filter(({ key }) => key !== script.key);
  undoably(words.marking.removed(nameOf(script)), () => setScripts(others));
}

export function clear() {
  undoably(words.marking.cleared, () => setScripts([]));
}

/** Each is laid over what was entered for the same pupil. */
export function merge(read: Script[], built: Summary, file: string) {
  const earlier = read.map((script) => earlierOf(script, scripts.peek()));
  const others = scripts.peek().filter((script) => !earlier.includes(script));
  const [first, keys] = [nextPlace(), new Set(others.map(({ key }) => key))];
  const added = read.map((script, index) => {
    const usual = keyOf(built, script.listed);
    const key = keys.has(usual) ? freshId() : usual;
    keys.add(key);
    return { ...laidOver(earlier[index], script), key, place: first + index };
  });
  const sentence = words.marking.read(read.length, file, scripts.peek().length - others.length);
  undoably(sentence, () => setScripts([...others, ...added]));
}

/** Moves the marking over to the worksheet as it now is, if every marked sheet is still in it. */
export async function followWorksheet(basis: Basis) {
  const [wanted, old] = [{ ...order.peek(), ...basis }, summary.peek()?.sheets ?? []];
  const built = await foreground.thread.run(() => foreground.build(wanted)).catch(() => null);
  const sheets = built?.summary?.sheets ?? [];
  const find = (index: number, byCode: boolean) => {
    const { name, id, number, code } = old[index] ?? {};
    const isSame = (it: (typeof sheets)[number]) =>
      it.name === name && it.id === id && it.number === number;
    return sheets.findIndex((it) => isSame(it) && (!byCode || it.code === code));
  };
  const moved = scripts.peek().map((script) => {
    const listed = script.listed === null ? -1 : find(script.listed, false);
    return { ...script, sheet: find(script.sheet, true), listed: listed < 0 ? null : listed };
  });
  if (moved.some(({ sheet }) => sheet < 0)) return toast(words.marking.cannotFollow);
  const fits = await foreground.thread
    .run(() =>
      foreground.require(wanted).then(() => foreground.thread.call("judge", { scripts: moved })),
    )
    .catch(() => null);
  if (!fits) return toast(words.marking.scoreTooHigh);
  undoably(words.marking.followed, () => setScripts(moved, basis));
}
