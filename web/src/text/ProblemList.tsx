import type { EditorView } from "@codemirror/view";
import { CircleAlert, Info, TriangleAlert } from "lucide-preact";
import type { Problem } from "../engine/protocol.ts";
import { problems, yaml } from "../state/index.ts";
import { words } from "../words/index.ts";
import { Message } from "./Message.tsx";
import { goTo } from "./underlines.tsx";

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };

type ViewRef = { readonly current: EditorView | null };

function Item({ problem, view }: { problem: Problem; view: ViewRef }) {
  const { range, severity } = problem;
  const Icon = ICONS[severity];
  const icon = (
    <Icon
      size={18}
      class={`text-${severity}`}
      role="img"
      aria-label={words.text.severity[severity]}
    />
  );
  if (!range) {
    return (
      <div class="text-problem">
        {icon}
        <Message problem={problem} />
      </div>
    );
  }
  const line = yaml.peek().slice(0, range[0]).split("\n").length;
  const go = () => view.current && goTo(view.current, range);
  return (
    <button type="button" class="text-problem" onClick={go}>
      {icon}
      <Message problem={problem} />
      <span class="text-line">{words.text.line(line)}</span>
    </button>
  );
}

/** An underline shows its message only to a mouse. This shows them to everyone. */
export function ProblemList({ view }: { view: ViewRef }) {
  const shown = problems.value.filter((problem) => problem.row === null);
  if (shown.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no button
    <ul class="text-problems" aria-label={words.text.problems} tabIndex={0}>
      {shown.map((problem, index) => (
        <li key={index}>
          <Item problem={problem} view={view} />
        </li>
      ))}
    </ul>
  );
}
