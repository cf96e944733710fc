// CodeMirror, set up for a spec.

import { defaultKeymap } from "@codemirror/commands";
import { yaml as yamlLanguage } from "@codemirror/lang-yaml";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { yaml } from "../state/index.ts";
import { language, words } from "../words/index.ts";
import { completion } from "./completion.ts";
import { indentation } from "./indentation.ts";
import { followSelected, selection } from "./selection.ts";
import { followText, sharing } from "./sharing.ts";
import { followProblems } from "./underlines.tsx";

/** Tab is left unbound, so that it always moves the focus on. */
const extensions = () => [
  // A carriage return stays in the text, or the engine's ranges would not fit it.
  EditorState.lineSeparator.of("\n"),
  EditorView.clipboardInputFilter.of((pasted) => pasted.replace(/\r\n?/g, "\n")),
  EditorState.phrases.of(words.text.phrases),
  EditorView.contentAttributes.of({ "aria-label": words.text.label, tabindex: "0" }),
  EditorView.lineWrapping,
  lineNumbers(),
  highlightSpecialChars(),
  bracketMatching(),
  yamlLanguage(),
  syntaxHighlighting(classHighlighter),
  indentation,
  completion,
  sharing,
  selection,
  keymap.of([...defaultKeymap, ...searchKeymap]),
];

/** Keeps the cursor's place while another panel shows. */
let lastState: EditorState | undefined;

// It holds its phrases too.
language.subscribe(() => {
  lastState = undefined;
});

export function openEditor(parent: HTMLElement) {
  const state = lastState ?? EditorState.create({ doc: yaml.peek(), extensions: extensions() });
  const scrollTo = EditorView.scrollIntoView(state.selection.main.head, { y: "center" });
  const view = new EditorView({ state, parent, scrollTo });
  const stops = [followText(view), followSelected(view), followProblems(view)];
  const close = () => {
    for (const stop of stops) stop();
    lastState = view.state;
    view.destroy();
  };
  return { view, close };
}
