import type { Problem } from "../engine/protocol.ts";
import { worded } from "../forms/wording.ts";
import { Notice } from "../ui/index.ts";

/** A problem with no button to the class panel, since this is the class panel. */
export function Remark({ problem }: { problem: Problem }) {
  const { message, hint } = worded(problem);
  return <Notice tone={problem.severity}>{hint ? `${message} ${hint}` : message}</Notice>;
}
