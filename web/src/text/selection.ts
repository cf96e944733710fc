// The cursor follows the selected entry, and the selected entry follows the cursor.

import { type EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { effect, untracked } from "@preact/signals";
import type { Range } from "../engine/protocol.ts";
import { outline, selected } from "../state/index.ts";
import { catchUp } from "./sharing.ts";

const markEntry = StateEffect.define<Range | null>();
const markedLine = Decoration.line({ class: "text-selected" });

/** The numbers of the first and last lines of an entry, whose range may end with a line break. */
function linesOf({ doc }: EditorState, [from, to]: Range): Range {
  return [doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number];
}

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, state }) {
    const wanted = effects.find((each) => each.is(markEntry));
    if (!wanted) return old.map(changes);
    if (!wanted.value) return Decoration.none;
    const [first, last] = linesOf(state, wanted.value);
    const lines = Array.from({ length: last - first + 1 }, (_, at) => state.doc.line(first + at));
    return Decoration.set(lines.map((line) => markedLine.range(line.from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Entries written as `[{…}, {…}]` share a line, so one that holds the cursor itself comes first. */
function entryAtCursor(state: EditorState) {
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const ranges = outline.peek()?.entries.map((entry) => entry.range) ?? [];
  const holding = ranges.findIndex(([from, to]) => from <= head && head < to);
  const beside = ranges.findIndex(([from, to]) => from <= line.to && line.from < to);
  return [holding, beside].find((index) => index >= 0) ?? null;
}

export const selection = [
  marks,
  EditorView.updateListener.of(({ transactions, state }) => {
    const isByHand = transactions.some((change) => change.annotation(Transaction.userEvent));
    if (isByHand && outline.peek()) selected.value = entryAtCursor(state);
  }),
];

export function followSelected(view: EditorView) {
  let last: number | null = null;
  return effect(() => {
    const index = selected.value;
    const range = outline.value?.entries[index ?? -1]?.range ?? null;
    untracked(() => {
      catchUp(view);
      view.dispatch({ effects: markEntry.of(range) });
      if (range && index !== last && index !== entryAtCursor(view.state)) {
        const effects = EditorView.scrollIntoView(range[0], { y: "center" });
        view.dispatch({ selection: { anchor: range[0] }, effects });
      }
      last = index;
    });
  });
}
