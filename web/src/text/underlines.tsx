import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import type { Problem, Range } from "../engine/protocol.ts";
import { problems, revealed, yaml } from "../state/index.ts";
import { verdict } from "../state/preview.ts";
import { Message } from "./Message.tsx";
import { catchUp } from "./sharing.ts";

const SEVERITIES = { error: "error", warning: "warning", note: "info" } as const;

/** The text may have shrunk since the problem was found. */
function within(view: EditorView, range: Range) {
  const { length } = view.state.doc;
  return { from: Math.min(range[0], length), to: Math.min(range[1], length) };
}

function diagnostics(view: EditorView, problem: Problem): Diagnostic[] {
  if (!problem.range) return [];
  const renderMessage = () => {
    const holder = document.createElement("div");
    render(<Message problem={problem} />, holder);
    return holder;
  };
  const { message, severity, range } = problem;
  return [{ ...within(view, range), message, severity: SEVERITIES[severity], renderMessage }];
}

export function goTo(view: EditorView, range: Range) {
  const { from, to } = within(view, range);
  const effects = EditorView.scrollIntoView(from, { y: "center" });
  view.dispatch({ selection: { anchor: to, head: from }, effects, userEvent: "select" });
  view.focus();
}

export function followProblems(view: EditorView) {
  const stopUnderlining = effect(() => {
    const judged = verdict.value;
    untracked(() => {
      catchUp(view);
      // Until a verdict is of this very text, the old underlines move with the typing.
      if (judged && judged.order.yaml !== yaml.peek()) return;
      const found = problems.peek().flatMap((problem) => diagnostics(view, problem));
      view.dispatch(setDiagnostics(view.state, found));
    });
  });
  const stopRevealing = revealed.subscribe((problem) => {
    if (!problem?.range || !problems.peek().includes(problem)) return;
    revealed.value = null;
    goTo(view, problem.range);
  });
  return () => {
    stopUnderlining();
    stopRevealing();
  };
}
