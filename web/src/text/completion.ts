import { autocompletion, type CompletionResult } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import { text } from "../state/index.ts";
import { fromEngine, language } from "../words/index.ts";

/** In other languages a key's English name needs explaining more than its values do. */
function detailOf(about: string | null, formLabel: string | null) {
  const english = language.peek() === "en" ? about : (formLabel ?? about);
  return english ? fromEngine(english).replaceAll("`", "") : undefined;
}

export function completionsAt(state: EditorState, at: number): CompletionResult | null {
  const found = text("complete", { yaml: state.doc.toString(), at });
  if (!found?.options.length) return null;
  const [from, to] = found.range;
  const options = found.options.map(({ label, insert, about, formLabel }, index) => ({
    label,
    apply: insert,
    detail: detailOf(about, formLabel),
    // The engine lists the likeliest first.
    sortText: String(index).padStart(4, "0"),
  }));
  return { from, to, options };
}

export const completion = autocompletion({
  icons: false,
  // A key leads straight on to its values.
  activateOnCompletion: ({ apply }) => typeof apply === "string" && apply.endsWith(": "),
  override: [
    ({ state, pos, explicit }) => {
      const result = completionsAt(state, pos);
      if (!result || explicit) return result;
      // Once a word is whole, Enter must start a new line.
      const typed = state.sliceDoc(result.from, result.to);
      return result.options.some(({ apply }) => apply === typed) ? null : result;
    },
  ],
});
