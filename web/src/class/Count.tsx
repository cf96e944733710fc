import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { IconButton, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";

/** The engine's limit on versions, pupils and spares. */
const MOST = 10_000;

interface Props {
  labels: { name: string; about: string; fewer: string; more: string };
  /** Null if it cannot be read. */
  value: number | null;
  least: number;
  disabled?: boolean;
  /** What the engine has against this value. */
  mistake?: ComponentChildren;
  onChange: (value: number, isTyped: boolean) => void;
}

/** A number of sheets. What is typed takes effect only while it is a number in range. */
export function Count({ labels, value, least, disabled, mistake, onChange }: Props) {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; value: number | null } | null>(null);
  const isSound = (text: string) => /^\s*\d+\s*$/.test(text) && +text >= least && +text <= MOST;
  // Undo changes the value under the draft, which then no longer counts.
  const text = draft && draft.value === value ? draft.text : String(value ?? "");
  const wrong = text.trim() && !isSound(text) ? words.class.between(least, MOST) : mistake;
  const step = (by: number) => {
    const next = Math.min(MOST, Math.max(least, (value ?? least) + by));
    setDraft(null);
    if (next !== value) onChange(next, false);
  };
  return (
    <>
      <div class="class-setting">
        <div>
          <label for={id}>{labels.name}</label>
          <p class="soft">{labels.about}</p>
        </div>
        <IconButton
          icon={Minus}
          label={labels.fewer}
          disabled={disabled}
          aria-disabled={value === least}
          onClick={() => step(-1)}
        />
        <input
          id={id}
          class="class-count"
          inputMode="numeric"
          autocomplete="off"
          disabled={disabled}
          aria-invalid={Boolean(wrong)}
          aria-describedby={wrong ? `${id}-wrong` : undefined}
          value={text}
          onInput={({ currentTarget: box }) => {
            const next = isSound(box.value) ? Number(box.value) : value;
            setDraft({ text: box.value, value: next });
            if (next !== null && next !== value) onChange(next, true);
          }}
          onKeyDown={(event) => {
            if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
            event.preventDefault();
            step(event.key === "ArrowUp" ? 1 : -1);
          }}
          onBlur={() => setDraft(null)}
        />
        <IconButton icon={Plus} label={labels.more} disabled={disabled} onClick={() => step(1)} />
      </div>
      {wrong && (
        <div id={`${id}-wrong`}>
          <Notice tone="error">{wrong}</Notice>
        </div>
      )}
    </>
  );
}
