import { startCompletion } from "@codemirror/autocomplete";
import type { EditorView } from "@codemirror/view";
import { ListPlus } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, toast } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { completionsAt } from "./completion.ts";
import { openEditor } from "./editor.ts";
import { ProblemList } from "./ProblemList.tsx";
import "./TextView.css";

function suggest(view: EditorView) {
  view.focus();
  if (completionsAt(view.state, view.state.selection.main.head)) startCompletion(view);
  else toast(words.text.nothingToSuggest);
}

export function TextView() {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    const editor = openEditor(holder.current);
    view.current = editor.view;
    return editor.close;
  }, []);
  return (
    <div class="text-view">
      <div class="text-bar">
        <p class="soft">{words.text.about}</p>
        <Button
          look="quiet"
          icon={ListPlus}
          title={words.text.suggestKeys}
          onClick={() => view.current && suggest(view.current)}
        >
          {words.text.suggest}
        </Button>
      </div>
      <div class="text-editor" ref={holder} />
      <ProblemList view={view} />
    </div>
  );
}
