import { Minus, Plus } from "lucide-preact";
import { useId } from "preact/hooks";
import { IconButton } from "../../ui/index.ts";
import { shownNumber } from "../../words/digits.ts";
import { words } from "../../words/index.ts";
import { useDraft } from "./draft.ts";
import type { Aria } from "./props.ts";
import type { Scale } from "./scales.ts";

interface Props {
  label: string;
  /** Empty if there is none. */
  number: string;
  /** Where the first step leads from no number. */
  first?: string;
  scale: Scale;
  aria?: Aria;
  onChange: (number: string, merge?: string) => void;
  /** Without this, an emptied box gets its number back. */
  onClear?: () => void;
  /** A number out of range is stored as typed, to show as a mistake. Otherwise the nearest is. */
  keepsMistakes?: boolean;
}

/** A number that can be typed or stepped. What is half typed is left alone until the focus goes. */
export function Stepper(props: Props) {
  const { label, number, first, scale, aria, keepsMistakes, onChange, onClear } = props;
  const adviceId = useId();
  const shown = shownNumber(number);
  const draft = useDraft(shown, (text, merge) => {
    const read = scale.read(text);
    if (read?.fits) onChange(read.nearest, merge);
  });
  const read = scale.read(draft.text);
  const isOdd = draft.text !== shown && draft.text.trim() !== "" && !read?.fits;
  const stepped = (by: 1 | -1) => {
    const from = read?.nearest ?? number;
    return from ? scale.step(from, by) : (first ?? "1");
  };
  const settle = () => {
    if (draft.text !== shown && draft.text.trim() === "") onClear?.();
    else if (isOdd && read && keepsMistakes) onChange(read.typed);
    else if (isOdd && read) draft.type(shownNumber(read.nearest));
    draft.finish();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter") settle();
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    draft.type(shownNumber(stepped(event.key === "ArrowUp" ? 1 : -1)));
  };
  const button = (by: 1 | -1) => (
    <IconButton
      icon={by === 1 ? Plus : Minus}
      label={by === 1 ? words.forms.more(label) : words.forms.less(label)}
      // The arrow keys do the same from the box.
      tabIndex={-1}
      aria-disabled={stepped(by) === number}
      onClick={() => stepped(by) !== number && onChange(stepped(by))}
    />
  );
  return (
    <>
      <span class="number-box">
        {button(-1)}
        <input
          type="text"
          role="spinbutton"
          dir="ltr"
          inputMode={scale.keyboard}
          autocomplete="off"
          aria-label={label}
          aria-valuenow={Number(number) || undefined}
          aria-valuetext={shown || words.forms.notSet}
          placeholder={words.forms.notSet}
          style={{ "--digits": (draft.text || words.forms.notSet).length }}
          value={draft.text}
          {...aria}
          {...(isOdd && { "aria-invalid": true, "aria-describedby": adviceId })}
          onInput={(event) => draft.type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={settle}
        />
        {button(1)}
      </span>
      {isOdd && (
        <span class="number-box-advice" id={adviceId}>
          {scale.advice}
        </span>
      )}
    </>
  );
}
