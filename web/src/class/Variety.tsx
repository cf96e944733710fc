import { Check, Dices } from "lucide-preact";
import {
  announce,
  apply,
  classList,
  freshWord,
  outline,
  problems,
  showPanel,
  summary,
} from "../state/index.ts";
import { Button, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { versionCount } from "./Settings.tsx";

function drawAgain() {
  apply([{ op: "set", entry: null, key: "seed", value: { type: "text", text: freshWord() } }]);
  announce(words.class.drawnAgain);
}

/** Whether the sheets differ, and what to do if they do not. */
export function Variety() {
  const count = summary.value?.sheets.length ?? 0;
  const different = summary.value?.different ?? 0;
  const wantsSeveral = classList.value ? count > 1 : (versionCount() ?? 1) > 1;
  const isCurrent = !problems.value.some(({ severity }) => severity === "error");
  if (!wantsSeveral || !outline.value) return null;
  if (isCurrent && count > 1 && different === count) {
    return (
      <p class="class-variety">
        <Check size={18} aria-hidden="true" />
        {words.class.allDifferent(count)}
      </p>
    );
  }
  if (!outline.value.entries.some((entry) => entry.isRandom)) {
    const go = <Button onClick={() => showPanel("questions")}>{words.class.toQuestions}</Button>;
    return (
      <Notice tone="note" actions={go}>
        {words.class.nothingRandom}
      </Notice>
    );
  }
  if (!isCurrent || count < 2) return null;
  const again = (
    <Button icon={Dices} onClick={drawAgain}>
      {words.class.drawAgain}
    </Button>
  );
  return (
    <Notice tone="note" actions={again}>
      {words.class.someAlike(different, count)}
    </Notice>
  );
}
