import { useRef, useState } from "preact/hooks";
import { yaml } from "../../state/index.ts";

let spells = 0;

/**
 * What a box shows. While the teacher types, that is exactly what they typed, however it is stored.
 * Any other change to the worksheet, such as an undo, brings back the stored text.
 */
export function useDraft(stored: string, commit: (text: string, merge: string) => void) {
  const [draft, setDraft] = useState<{ text: string; yaml: string } | null>(null);
  const merge = useRef<string | null>(null);
  return {
    text: draft?.yaml === yaml.value ? draft.text : stored,
    type(text: string) {
      merge.current ??= `typing ${++spells}`;
      commit(text, merge.current);
      setDraft({ text, yaml: yaml.peek() });
    },
    /** What is typed next is a new undo step. */
    pause() {
      merge.current = null;
    },
    finish() {
      merge.current = null;
      setDraft(null);
    },
  };
}
