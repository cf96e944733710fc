import { Check } from "lucide-preact";
import type { Answer } from "../engine/protocol.ts";
import { sheetLanguage } from "../state/index.ts";
import { words } from "../words/index.ts";

/** A closed card shows no more than this many. */
const FEW = 3;

export function Answers({ answers, isOpen }: { answers: Answer[]; isOpen: boolean }) {
  if (answers.length === 0) return <span class="soft">{words.forms.notOnSheet}</span>;
  const shown = isOpen || answers.length <= FEW ? answers : answers.slice(0, FEW - 1);
  return (
    <span class="card-answers">
      {shown.map((answer) => {
        const { text, checked } = answer;
        const label = words.forms.label(answer);
        const isChecked = checked === "search" || checked === "level-search";
        const { mark, about } = words.forms.checks[checked];
        return (
          <span class="card-answer" key={label}>
            {text && (
              <span class="soft">
                {answers.length > 1 ? words.forms.answerTo(label) : words.forms.answer}{" "}
              </span>
            )}
            <span class="card-answer-text" dir="auto" lang={sheetLanguage.value}>
              {text}{" "}
            </span>
            <span class={isChecked ? "card-mark card-checked" : "card-mark"} title={about}>
              {isChecked && <Check size={14} strokeWidth={3} aria-hidden="true" />}
              {mark}
            </span>
          </span>
        );
      })}
      {shown.length < answers.length && (
        <span class="soft">{words.forms.moreAnswers(answers.length - shown.length)}</span>
      )}
    </span>
  );
}
