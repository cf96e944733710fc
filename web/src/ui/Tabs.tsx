import type { ComponentChildren } from "preact";
import { stepOf } from "./keys.ts";
import "./Tabs.css";

interface Props<Value extends string> {
  label: string;
  /** The id of the element with the role `tabpanel`. Each tab's id is this, a dash and its value. */
  panel: string;
  tabs: { value: Value; label: ComponentChildren }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Tabs<Value extends string>({ label, panel, tabs, value, onChange }: Props<Value>) {
  const onKeyDown = (event: KeyboardEvent, from: number) => {
    const next = tabs[stepOf(event, from, tabs.length) ?? -1];
    if (!next) return;
    event.preventDefault();
    onChange(next.value);
    document.getElementById(`${panel}-${next.value}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map((tab, index) => (
        <button
          key={tab.value}
          id={`${panel}-${tab.value}`}
          type="button"
          role="tab"
          aria-selected={tab.value === value}
          aria-controls={panel}
          tabIndex={tab.value === value ? 0 : -1}
          onClick={() => onChange(tab.value)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
