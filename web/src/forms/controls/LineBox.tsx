import { described } from "../values.ts";
import { useDraft } from "./draft.ts";
import type { ControlProps } from "./props.ts";

export function LineBox(props: ControlProps & { onFocusChange?: (hasFocus: boolean) => void }) {
  const { label, value, usual, aria, onChange, onFocusChange } = props;
  const draft = useDraft(value ? described(value) : "", (text, merge) =>
    onChange(text.trim() ? { type: "text", text } : null, merge),
  );
  return (
    <input
      type="text"
      class="line-box"
      dir="auto"
      lang={props.language}
      autocomplete="off"
      aria-label={label}
      placeholder={usual ? described(usual) : undefined}
      value={draft.text}
      {...aria}
      onInput={(event) => draft.type(event.currentTarget.value)}
      onFocus={() => onFocusChange?.(true)}
      onBlur={() => {
        draft.finish();
        onFocusChange?.(false);
      }}
    />
  );
}
