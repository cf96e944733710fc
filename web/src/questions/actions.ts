// What can be done to an entry as a whole.

import { batch, signal } from "@preact/signals";
import type { Sort } from "../engine/protocol.ts";
import { newNumbers } from "../forms/game/keys.ts";
import { apply, selected, undo, yaml } from "../state/index.ts";
import { announce, shownToast, toast } from "../ui/messages.ts";
import { words } from "../words/index.ts";
import { rows } from "./rows.ts";
import { labelOf, nameOf } from "./summary.ts";

export type CardPart = "head" | "handle" | "up" | "down";

/** Where the focus is to go once the list is redrawn. With no such card, it goes to "Add". */
export const wantedFocus = signal<{ entry: number; part: CardPart } | null>(null);

function open(entry: number) {
  selected.value = entry;
  wantedFocus.value = { entry, part: "head" };
}

export function insert(sort: Sort) {
  const count = rows.peek().length;
  const at = Math.min((selected.peek() ?? count) + 1, count);
  batch(() => {
    apply([{ op: "insert", at, sort: sort.id }]);
    open(at);
  });
  announce(words.forms.added(sort.label));
}

export function duplicate(entry: number) {
  batch(() => {
    apply([{ op: "duplicate", entry }]);
    open(entry + 1);
  });
  announce(words.forms.duplicated);
}

export function remove(entry: number) {
  const row = rows.peek()[entry];
  if (!row) return;
  batch(() => {
    apply([{ op: "remove", entry }]);
    selected.value = null;
    wantedFocus.value = { entry: Math.min(entry, rows.peek().length - 1), part: "head" };
  });
  toast(words.forms.removed(nameOf(row)), { label: words.forms.undo, run: undo });
  // After any later edit the offer goes, since it would undo that edit instead.
  const [offer, after] = [shownToast.peek(), yaml.peek()];
  const stop = yaml.subscribe((text) => {
    if (text === after) return;
    if (shownToast.peek() === offer) shownToast.value = null;
    stop();
  });
}

export function move(entry: number, to: number, part: CardPart) {
  const all = rows.peek();
  const row = all[entry];
  if (!row || to === entry || to < 0 || to >= all.length) return;
  const opened = all[selected.peek() ?? -1];
  batch(() => {
    apply([{ op: "move", entry, to }]);
    if (opened) selected.value = all.toSpliced(entry, 1).toSpliced(to, 0, row).indexOf(opened);
    wantedFocus.value = { entry: to, part };
  });
  announce(words.forms.moved(labelOf(row), to + 1, all.length));
}

/** A null entry is every question. */
export function redraw(entry: number | null) {
  apply([newNumbers(entry)]);
  announce(words.forms.drewNewNumbers);
}
