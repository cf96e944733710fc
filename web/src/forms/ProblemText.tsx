import type { Problem, Remedy } from "../engine/protocol.ts";
import { askForFont, askForPicture, showPanel } from "../state/index.ts";
import { FONT_NAME } from "../storage/unpack.ts";
import { Button, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { languageName, primary } from "../words/tags.ts";
import { worded } from "./wording.ts";
import "./Form.css";

const IN_CLASS_TAB: Remedy[] = ["group", "group-quiz", "columns", "rows", "tab"];

function remedyOf({ remedy, picture }: Problem) {
  if (picture) {
    const label = FONT_NAME.test(picture) ? words.forms.supplyFont : words.forms.supplyPicture;
    return { label, run: () => askForPicture(picture) };
  }
  if (remedy === "font") return { label: words.forms.addFont, run: () => askForFont() };
  const isForClass = remedy !== null && IN_CLASS_TAB.includes(remedy);
  return isForClass ? { label: words.forms.openClass, run: () => showPanel("class") } : null;
}

/** What is wrong, in a teacher's words. Those that come from the engine are in English. */
export function Diagnostic({ problem }: { problem: Problem }) {
  if (problem.languages.length > 0) {
    const names = problem.languages.map((tag) => languageName(primary(tag), words.locale));
    return <>{words.forms.untranslated([...new Set(names)])}</>;
  }
  const { message, hint } = worded(problem);
  return (
    <span class="diagnostic" lang="en" dir="ltr">
      {hint ? `${message} ${hint}` : message}
    </span>
  );
}

/** A problem, with a button if the editor has a way out of it. */
export function ProblemText({ problem }: { problem: Problem }) {
  const remedy = remedyOf(problem);
  return (
    <span class="problem-text">
      <Diagnostic problem={problem} />
      {remedy && <Button onClick={remedy.run}>{remedy.label}</Button>}
    </span>
  );
}

export function ProblemNotice({ problem }: { problem: Problem }) {
  return (
    <Notice tone={problem.severity}>
      <ProblemText problem={problem} />
    </Notice>
  );
}
