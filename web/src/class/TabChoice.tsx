import { words } from "../words/index.ts";

interface Props {
  tabs: string[];
  tab: string | null;
  onChange: (tab: string) => void;
}

/** Which tab of a workbook is read. */
export function TabChoice({ tabs, tab, onChange }: Props) {
  return (
    <label class="class-tab">
      <span class="class-label">{words.class.tab}</span>
      <select value={tab ?? ""} onChange={(event) => onChange(event.currentTarget.value)}>
        {tab === null && (
          <option value="" disabled>
            {words.class.noTab}
          </option>
        )}
        {tabs.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
