// The controls that hold numbers.

import { useState } from "preact/hooks";
import { words } from "../../words/index.ts";
import { described, exactly } from "../values.ts";
import { LineBox } from "./LineBox.tsx";
import type { ControlProps } from "./props.ts";
import { Stepper } from "./Stepper.tsx";
import { amountScale, type Scale, wholeScale } from "./scales.ts";

export interface Bounds {
  least: number;
  most: number | null;
}

/** With `asText`, even a whole number is stored as text. */
export function OneNumber(props: ControlProps & { scale: Scale; asText?: boolean }) {
  const { label, value, usual, example, scale, asText, aria, onChange } = props;
  const shown = value ?? usual;
  return (
    <Stepper
      label={label}
      number={shown?.type === "number" || shown?.type === "text" ? described(shown) : ""}
      first={scale.read(example.type === "number" ? example.low : described(example))?.nearest}
      scale={scale}
      keepsMistakes
      aria={aria}
      onChange={(text, merge) =>
        onChange(!asText && /^\d+$/.test(text) ? exactly(text) : { type: "text", text }, merge)
      }
      onClear={props.onClear}
    />
  );
}

export function NumberRange({
  label,
  value,
  usual,
  aria,
  onChange,
  least,
  most,
}: ControlProps & Bounds) {
  const shown = value ?? usual;
  const { low, high } = shown?.type === "number" ? shown : { low: `${least}`, high: `${least}` };
  const set = (low: string, high: string, merge?: string) =>
    onChange({ type: "number", low, high: BigInt(high) < BigInt(low) ? low : high }, merge);
  return (
    <span class="range">
      <Stepper
        label={words.forms.lowest(label)}
        number={low}
        scale={wholeScale(least, most)}
        keepsMistakes
        aria={aria}
        onChange={(number, merge) => set(number, high, merge)}
      />
      {words.forms.rangeJoin}
      <Stepper
        label={words.forms.highest(label)}
        number={high}
        scale={wholeScale(low, most)}
        keepsMistakes
        aria={aria}
        onChange={(number, merge) => set(low, number, merge)}
      />
    </span>
  );
}

/** An amount and a unit. A time in several units, such as "1 hour 20 minutes", is left as text. */
export function TimeBox(props: ControlProps) {
  const { label, value, example, aria, onChange, onClear } = props;
  const [isText, setText] = useState(false);
  const units = Object.entries(words.forms.timeUnits);
  const pattern = new RegExp(`^([\\d./]+) (${units.map(([unit]) => unit).join("|")})s?$`);
  const parts = pattern.exec(described(value ?? example));
  if (isText || !parts) {
    // It stays a text box while it is typed in, whatever the text passes through.
    return <LineBox {...props} onFocusChange={setText} />;
  }
  const [, amount = "1", unit = "hour"] = parts;
  const set = (amount: string, unit: string, merge?: string) =>
    onChange({ type: "text", text: `${amount} ${unit}${amount === "1" ? "" : "s"}` }, merge);
  return (
    <>
      <Stepper
        label={label}
        number={value ? amount : ""}
        first={amount}
        scale={amountScale}
        aria={aria}
        onChange={(number, merge) => set(number, unit, merge)}
        onClear={onClear}
      />
      <select
        aria-label={words.forms.timeUnit(label)}
        value={unit}
        onChange={(event) => set(amount, event.currentTarget.value)}
      >
        {units.map(([unit, name]) => (
          <option key={unit} value={unit}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}
