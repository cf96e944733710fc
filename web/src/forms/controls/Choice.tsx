import { Segmented } from "../../ui/index.ts";
import type { Aria } from "./props.ts";

interface Props {
  label: string;
  options: { value: string; label: string }[];
  value: string | null;
  /** A select, however few the options. */
  isCompact?: boolean;
  aria?: Aria;
  onChange: (value: string) => void;
}

/** The most letters that fit side by side in the panel, counting each button's padding as four. */
const WIDEST = 48;

/** Buttons side by side where they fit, and otherwise a select. */
export function Choice({ label, options, value, isCompact, aria, onChange }: Props) {
  const width = options.reduce((sum, option) => sum + option.label.length + 4, 0);
  if (!isCompact && width <= WIDEST) {
    return (
      <Segmented label={label} options={options} value={value} onChange={onChange} {...aria} />
    );
  }
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      {...aria}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
