import { Check, CircleHelp, CircleSlash, Minus, PenLine, X } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import type { Asked, Mark } from "../engine/protocol.ts";
import type { KeptScript } from "../storage/marking.ts";
import { shownNumber, withLatinDigits } from "../words/digits.ts";
import { fromEngine, words } from "../words/index.ts";
import { summary, write } from "./pupils.ts";

const icons = {
  right: Check,
  partly: CircleSlash,
  wrong: X,
  blank: Minus,
  unread: CircleHelp,
  "by-hand": PenLine,
};

interface Props {
  script: KeptScript;
  index: number;
  question: Asked;
  mark?: Mark;
}

/** Null for an empty box, and undefined for what is not a score. */
function scoreIn(typed: string, outOf: number) {
  const digits = withLatinDigits(typed).replace(",", ".").replace(/ ?½/, ".5").trim();
  if (digits === "") return null;
  return /^\d*\.?\d{0,2}$/.test(digits) && Number(digits) <= outOf ? Number(digits) : undefined;
}

export function AnswerRow({ script, index, question, mark }: Props) {
  const id = useId();
  const { cells = [], score = null } = script.answers[index] ?? {};
  const { label, outOf, isOpen } = question;
  /** What is in the score's box while it has the focus, or is no score. */
  const [typed, setTyped] = useState<string | null>(null);
  const isInvalid = typed !== null && scoreIn(typed, outOf) === undefined;
  const text = cells.every((cell) => cell === "") ? "" : cells.join("; ");
  const verdict = isOpen ? "by-hand" : cells.length > 0 ? mark?.verdict : undefined;
  const Icon = verdict && icons[verdict];
  const onScore = (typed: string) => {
    setTyped(typed);
    write(script, index, { score: scoreIn(typed, outOf) ?? null });
  };
  const onEnter = (event: KeyboardEvent) => {
    const isSkipped = cells.length === 0 && score === null && !isOpen;
    if (event.key === "Enter" && !event.shiftKey && isSkipped)
      write(script, index, { cells: [""] });
  };
  return (
    <li class="mark-answer" data-verdict={verdict} data-overruled={score !== null || undefined}>
      <span class="mark-number" aria-hidden="true">
        {label}
      </span>
      <input
        class="mark-typed"
        data-step={isOpen ? undefined : ""}
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="next"
        aria-label={words.marking.answerTo(label)}
        aria-describedby={`${id}-verdict ${id}-key`}
        placeholder={
          isOpen
            ? words.marking.optional
            : question.blanks > 1
              ? words.marking.blanks(question.blanks)
              : ""
        }
        value={text}
        onInput={({ currentTarget: { value } }) =>
          write(script, index, { cells: value ? [value] : [], isSpoilt: false })
        }
        onKeyDown={onEnter}
      />
      <span class="mark-score">
        <input
          data-step={isOpen ? "" : undefined}
          dir="ltr"
          inputMode="decimal"
          autocomplete="off"
          enterkeyhint="next"
          aria-label={words.marking.scoreFor(label, outOf)}
          aria-invalid={isInvalid}
          aria-describedby={`${id}-verdict`}
          placeholder={verdict && mark?.score != null ? shownNumber(String(mark.score)) : ""}
          value={typed ?? (score === null ? "" : shownNumber(String(score)))}
          onInput={(event) => onScore(event.currentTarget.value)}
          onBlur={() => isInvalid || setTyped(null)}
        />
        <span aria-hidden="true">{words.marking.outOf(outOf)}</span>
      </span>
      <p class="mark-verdict" id={`${id}-verdict`}>
        {verdict && Icon && (
          <strong>
            <Icon size={16} aria-hidden="true" />
            {words.marking.verdicts[verdict]}
          </strong>
        )}{" "}
        {verdict && <bdi lang={summary.value?.language}>{mark?.fault ?? mark?.error}</bdi>}{" "}
        {isInvalid && <span class="mark-invalid">{words.marking.notAScore(outOf)}</span>}
        {!isInvalid && score !== null && <em>{words.marking.yourScore}</em>}
      </p>
      <p class="mark-key soft" id={`${id}-key`}>
        {words.marking.key(fromEngine(question.about), question.answer)}
      </p>
    </li>
  );
}
