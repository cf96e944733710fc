import type { ComponentChildren } from "preact";
import type { Problem } from "../engine/protocol.ts";
import { Diagnostic } from "../forms/ProblemText.tsx";
import { Notice } from "../ui/index.ts";

/** A problem with no button to the class panel, since this is the class panel. */
export function Remark({ problem, actions }: { problem: Problem; actions?: ComponentChildren }) {
  return (
    <Notice tone={problem.severity} actions={actions}>
      <Diagnostic problem={problem} />
    </Notice>
  );
}
