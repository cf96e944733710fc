import { useId } from "preact/hooks";
import "./Segmented.css";

interface Props<Value> {
  /** The accessible name of the group. */
  label: string;
  options: { value: Value; label: string }[];
  value: Value | null;
  onChange: (value: Value) => void;
}

/** A few choices side by side. They are radio buttons. */
export function Segmented<Value>({ label, options, value, onChange }: Props<Value>) {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {options.map((option, index) => (
        <label key={index}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
