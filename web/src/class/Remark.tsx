import type { ComponentChildren } from "preact";
import type { Problem } from "../engine/protocol.ts";
import { worded } from "../forms/wording.ts";
import { Notice } from "../ui/index.ts";

/** A problem with no button to the class panel, since this is the class panel. */
export function Remark({ problem, actions }: { problem: Problem; actions?: ComponentChildren }) {
  const { message, hint } = worded(problem);
  return (
    <Notice tone={problem.severity} actions={actions}>
      {hint ? `${message} ${hint}` : message}
    </Notice>
  );
}
