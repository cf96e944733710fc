// What can be done to an entry as a whole. With `within`, it is done to a part of that entry.

import { batch, signal } from "@preact/signals";
import type { Sort } from "../engine/protocol.ts";
import { newNumbers } from "../forms/game/keys.ts";
import { apply, selected, sheetLanguage, undo, yaml } from "../state/index.ts";
import { selectedPart } from "../state/view.ts";
import { announce, shownToast, toast } from "../ui/messages.ts";
import { words } from "../words/index.ts";
import { type Item, letterOf, partsOf, rows } from "./rows.ts";
import { rewording } from "./samples.ts";
import { labelOf, nameOf } from "./summary.ts";

export type CardPart = "head" | "handle" | "up" | "down";

/** Where the focus is to go once the list is redrawn. With no such card, it goes to "Add". */
export const wantedFocus = signal<{ within?: number; entry: number; part: CardPart } | null>(null);

function itemsOf(within?: number): Item[] {
  const row = rows.peek()[within ?? -1];
  return row ? partsOf(row) : rows.peek();
}

export function openedIn(within?: number): number | null {
  if (within === undefined) return selected.value;
  return selectedPart.value?.entry === within ? selectedPart.value.index : null;
}

export function select(index: number | null, within?: number) {
  if (within === undefined) selected.value = index;
  else selectedPart.value = index === null ? null : { entry: within, index };
}

function open(entry: number, within?: number) {
  selectedPart.value = null;
  select(entry, within);
  wantedFocus.value = { within, entry, part: "head" };
}

export function insert(sort: Sort, within?: number) {
  const count = itemsOf(within).length;
  // The button that adds a part stands under the last one.
  const at = within === undefined ? Math.min((selected.peek() ?? count) + 1, count) : count;
  batch(() => {
    const reworded = rewording(sort, sheetLanguage.peek(), at, within);
    apply([{ op: "insert", within, at, sort: sort.id }, ...reworded]);
    open(at, within);
  });
  announce(words.forms.added(sort.label));
}

export function duplicate(entry: number, within?: number) {
  batch(() => {
    apply([{ op: "duplicate", within, entry }]);
    open(entry + 1, within);
  });
  announce(words.forms.duplicated);
}

export function remove(entry: number, within?: number) {
  const item = itemsOf(within)[entry];
  if (!item) return;
  batch(() => {
    apply([{ op: "remove", within, entry }]);
    select(null, within);
    const nearest = Math.min(entry, itemsOf(within).length - 1);
    wantedFocus.value = { within, entry: nearest, part: "head" };
  });
  const name =
    within === undefined ? nameOf(item) : words.forms.partName(letterOf(entry), labelOf(item));
  toast(words.forms.removed(name), { label: words.forms.undo, run: undo });
  // After any later edit the offer goes, since it would undo that edit instead.
  const [offer, after] = [shownToast.peek(), yaml.peek()];
  const stop = yaml.subscribe((text) => {
    if (text === after) return;
    if (shownToast.peek() === offer) shownToast.value = null;
    stop();
  });
}

export function move(entry: number, to: number, part: CardPart, within?: number) {
  const all = itemsOf(within);
  const item = all[entry];
  if (!item || to === entry || to < 0 || to >= all.length) return;
  const opened = all[openedIn(within) ?? -1];
  batch(() => {
    apply([{ op: "move", within, entry, to }]);
    if (opened) select(all.toSpliced(entry, 1).toSpliced(to, 0, item).indexOf(opened), within);
    wantedFocus.value = { within, entry: to, part };
  });
  announce(words.forms.moved(labelOf(item), to + 1, all.length));
}

/** A null entry is every question. */
export function redraw(entry: number | null) {
  apply([newNumbers(entry)]);
  announce(words.forms.drewNewNumbers);
}
