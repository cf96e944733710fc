import { useId, useRef } from "preact/hooks";
import type { Answer, Field, Key, Problem, Value } from "../engine/protocol.ts";
import { words } from "../words/index.ts";
import { change, type Target } from "./change.ts";
import { AnyControl } from "./controls/AnyControl.tsx";
import { TickBox } from "./controls/choices.tsx";
import type { ControlProps } from "./controls/props.ts";
import { type Game, usualOf } from "./game/keys.ts";
import { ProblemNotice } from "./ProblemText.tsx";
import { exactly } from "./values.ts";

interface Props {
  target: Target;
  setting: Key;
  field: Field | undefined;
  game: Game;
  fillers: Key[];
  answer: Answer | undefined;
  /** It says what the entry is, so it may be emptied but never removed. */
  isHead: boolean;
  problems: Problem[];
}

/** Marks and lines depend on the puzzle that is drawn. */
function usualInPuzzle(answer: Answer | undefined, { name }: Key): Value | null {
  const number = answer?.usual[name];
  return number === undefined ? null : exactly(number);
}

/** One key's label, control, help and problems. */
export function Setting(props: Props) {
  const { target, setting, field, game, fillers, answer, isHead, problems } = props;
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const isUnreadable = field?.value === null && field.typed.trim() !== "";
  const canReset = field !== undefined && !setting.required && !isHead;
  const onChange = (value: Value | null, merge?: string) =>
    change(target, setting, value ?? (isHead ? { type: "text", text: "" } : null), merge);
  const reset = () => {
    onChange(null);
    // The button goes, and the control may be another by the time that it has.
    requestAnimationFrame(() => {
      const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
      (find("input:not([type=radio]), input:checked, select, textarea") ?? find("button"))?.focus();
    });
  };
  const isInvalid = isUnreadable || problems.some((problem) => problem.severity === "error");
  const lacking = [...new Set(problems.flatMap((problem) => problem.languages))];
  // Each label of a list has its own warning, and one says it all.
  const untranslated = problems.find((problem) => problem.languages.length > 0);
  const shown = problems.filter((problem) => problem.languages.length === 0);
  if (untranslated) shown.push({ ...untranslated, languages: lacking });
  const shared: ControlProps = {
    setting,
    label: setting.label,
    value: field?.value ?? null,
    usual: isUnreadable
      ? null
      : (usualOf(setting, target.values) ?? usualInPuzzle(answer, setting)),
    example: setting.example,
    game,
    fillers,
    lacking,
    faulty: problems.flatMap((it) => (it.severity === "error" && it.innerKey) || []),
    aria: {
      "aria-invalid": isInvalid || undefined,
      "aria-describedby": `${id}-problems ${id}-help`,
    },
    onChange,
    onClear: canReset ? () => onChange(null) : undefined,
  };
  const isTickBox = setting.control.type === "flag" && shared.usual !== null;
  return (
    <div class="setting" ref={root} data-key={setting.name}>
      <div class="setting-head">
        {isTickBox ? <TickBox {...shared} /> : <span class="setting-label">{setting.label}</span>}
        {canReset && (
          <button
            type="button"
            class="setting-reset"
            aria-label={words.forms.resetKey(setting.label)}
            onClick={reset}
          >
            {words.forms.reset}
          </button>
        )}
      </div>
      <div class="setting-row">
        {!isTickBox && <AnyControl {...shared} control={setting.control} />}
      </div>
      <div class="setting-problems" id={`${id}-problems`}>
        {isUnreadable && <p class="setting-typed">{words.forms.unreadable(field.typed)}</p>}
        {shown.map((problem, index) => (
          <ProblemNotice key={index} problem={problem} />
        ))}
      </div>
      <p class="soft" id={`${id}-help`}>
        {setting.help}
      </p>
    </div>
  );
}
