import { useRef, useState } from "preact/hooks";
import type { Control, Value } from "../../engine/protocol.ts";
import { yaml } from "../../state/index.ts";
import { words } from "../../words/index.ts";
import { isSame } from "../values.ts";
import { Choice } from "./Choice.tsx";
import { modesOf } from "./modes.tsx";
import type { ControlProps } from "./props.ts";
import "./controls.css";

/** The control for any key: a choice of mode where it has several, and that mode's input. */
export function AnyControl({ control, ...props }: ControlProps & { control: Control }) {
  const { label, value, usual, aria, onChange } = props;
  // The value alone does not always tell the mode: a range may pass through "4 and 4", and a
  // board is open before any disc is moved. So a mode is kept until something else sets the value.
  const [kept, keep] = useState<{ mode: number; value: Value | null; yaml: string } | null>(null);
  const left = useRef(new Map<number, Value>());
  const modes = modesOf(control);
  const shown = value ?? usual;
  const isKept = kept && (kept.yaml === yaml.value || isSame(kept.value, value));
  const index = isKept
    ? kept.mode
    : Math.max(
        0,
        modes.findIndex((mode) => shown && mode.holds(shown)),
      );
  const mode = modes[index];

  const set = (mode: number, next: Value | null | undefined, merge?: string) => {
    if (next !== undefined) onChange(next, merge);
    keep({ mode, value: next === undefined ? value : next, yaml: yaml.peek() });
  };
  const choose = (chosen: number) => {
    if (value && mode?.holds(value)) left.current.set(index, value);
    set(chosen, modes[chosen]?.first?.(shown, props, left.current.get(chosen)));
  };
  return (
    <>
      {modes.length > 1 && (
        <Choice
          label={words.forms.modeOf(label)}
          options={modes.map((its, at) => ({ value: String(at), label: its.label() }))}
          value={String(index)}
          isCompact={modes.some((its) => its.isInline)}
          aria={mode?.isInline ? undefined : aria}
          onChange={(at) => choose(Number(at))}
        />
      )}
      {mode?.view?.({ ...props, onChange: (next, merge) => set(index, next, merge) })}
    </>
  );
}
