// The controls that pick one of a few things.

import { words } from "../../words/index.ts";
import { inMenuOrder } from "../../words/languages.ts";
import { nameOf } from "../values.ts";
import { Choice } from "./Choice.tsx";
import type { ControlProps } from "./props.ts";

const automatic = () => ({ value: "", label: words.forms.automatic });

export function WordChoice(props: ControlProps & { choices: string[] }) {
  const { label, value, usual, choices, aria, onChange } = props;
  const shown = value ?? usual;
  const word = shown?.type === "word" ? shown.word : "";
  const offered = props.setting.name === "language" ? inMenuOrder(choices) : choices;
  const options = [...new Set([...offered, word])]
    .filter(Boolean)
    .map((its) => ({ value: its, label: nameOf(its) }));
  return (
    <Choice
      label={label}
      options={usual ? options : [automatic(), ...options]}
      value={word}
      aria={aria}
      onChange={(word) => onChange(word ? { type: "word", word } : null)}
    />
  );
}

/** For a flag with no usual value, which a tick box could not show. */
export function FlagChoice({ label, value, aria, onChange }: ControlProps) {
  const yes = { value: "true", label: words.forms.yes };
  const no = { value: "false", label: words.forms.no };
  return (
    <Choice
      label={label}
      options={[automatic(), yes, no]}
      value={value?.type === "flag" ? String(value.on) : ""}
      aria={aria}
      onChange={(on) => onChange(on ? { type: "flag", on: on === "true" } : null)}
    />
  );
}

export function TickBox({ label, value, usual, aria, onChange }: ControlProps) {
  const shown = value ?? usual;
  return (
    <label class="tick-box">
      <input
        type="checkbox"
        checked={shown?.type === "flag" && shown.on}
        {...aria}
        onChange={({ currentTarget: { checked: on } }) =>
          onChange(usual?.type === "flag" && usual.on === on ? null : { type: "flag", on })
        }
      />
      {label}
    </label>
  );
}
