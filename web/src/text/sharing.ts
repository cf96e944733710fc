// Keeps the editor's text and the `yaml` signal the same, with the one shared history.

import { diff } from "@codemirror/merge";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { effect, untracked } from "@preact/signals";
import { redo, setYaml, undo, yaml } from "../state/index.ts";

/** Past this many differing characters, a coarser difference will do. */
const SCAN_LIMIT = 2000;

function replacements(before: string, after: string) {
  return diff(before, after, { scanLimit: SCAN_LIMIT }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: after.slice(fromB, toB),
  }));
}

/** Brings in changes made elsewhere. Only what differs is replaced, so the cursor stays put. */
export function catchUp(view: EditorView) {
  const [shown, wanted] = [view.state.doc.toString(), yaml.peek()];
  if (shown === wanted) return;
  view.dispatch({ changes: replacements(shown, wanted), annotations: Transaction.remote.of(true) });
}

export function followText(view: EditorView) {
  return effect(() => {
    void yaml.value;
    untracked(() => catchUp(view));
  });
}

let step = 0;
let lastAction: string | undefined;

/** A run of typing, or of deleting, in one place is one step to undo. */
function send(update: ViewUpdate) {
  const own = update.transactions.filter((change) => !change.annotation(Transaction.remote));
  const edit = own.findLast((change) => change.docChanged);
  if (!edit) {
    if (update.selectionSet || update.docChanged) lastAction = undefined;
    return;
  }
  const action = ["input.type", "delete"].find((event) => edit.isUserEvent(event));
  if (!action || action !== lastAction) step += 1;
  lastAction = action;
  setYaml(update.state.doc.toString(), `text ${step}`);
}

/** Undoes or redoes, and takes the cursor to what changed. */
function travel(view: EditorView, move: () => void) {
  const before = view.state.doc.toString();
  move();
  const last = diff(before, view.state.doc.toString(), { scanLimit: SCAN_LIMIT }).at(-1);
  if (last) view.dispatch({ selection: { anchor: last.toB }, scrollIntoView: true });
  return true;
}

export const sharing = [
  EditorView.updateListener.of(send),
  keymap.of([
    { key: "Mod-z", run: (view) => travel(view, undo) },
    { key: "Mod-Shift-z", run: (view) => travel(view, redo) },
    { key: "Mod-y", run: (view) => travel(view, redo) },
  ]),
  // The browser's own menus and a tablet's gestures ask this way.
  EditorView.domEventHandlers({
    beforeinput: ({ inputType }, view) =>
      (inputType === "historyUndo" && travel(view, undo)) ||
      (inputType === "historyRedo" && travel(view, redo)),
  }),
];
