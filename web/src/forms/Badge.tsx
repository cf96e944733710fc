import { CircleAlert, TriangleAlert } from "lucide-preact";
import type { Problem } from "../engine/protocol.ts";
import { words } from "../words/index.ts";

/** Counts the mistakes that are out of sight, or else the warnings. */
export function Badge({ problems }: { problems: Problem[] }) {
  const count = (severity: Problem["severity"]) =>
    problems.filter((problem) => problem.severity === severity).length;
  const [errors, warnings] = [count("error"), count("warning")];
  if (errors + warnings === 0) return null;
  const Icon = errors > 0 ? CircleAlert : TriangleAlert;
  return (
    <span class={errors > 0 ? "badge badge-error" : "badge badge-warning"}>
      <Icon size={14} aria-hidden="true" />
      {errors > 0 ? words.forms.mistakes(errors) : words.forms.warnings(warnings)}
    </span>
  );
}
