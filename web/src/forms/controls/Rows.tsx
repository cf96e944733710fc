import { Plus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/index.ts";
import { words } from "../../words/index.ts";

interface Props {
  label: string;
  count: number;
  /** In place of "Add another". */
  addLabel?: string;
  row: (index: number, label: string) => ComponentChildren;
  onAdd?: () => void;
  onRemove?: (index: number) => void;
}

/** The items of a list, one under another. */
export function Rows({ label, count, addLabel, row, onAdd, onRemove }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const wanted = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (wanted.current === null) return;
    const item = root.current?.children[Math.max(0, Math.min(wanted.current, count - 1))];
    const find = (selector: string) => item?.querySelector<HTMLElement>(selector);
    (find("input[type=text]") ?? find("input:checked, select, button"))?.focus();
    wanted.current = null;
  });
  const action = count === 0 ? words.forms.addFirst : (addLabel ?? words.forms.addAnother);
  const add = onAdd && (
    <Button
      look="quiet"
      class="rows-add"
      icon={Plus}
      aria-label={words.forms.addTo(action, label)}
      onClick={() => {
        wanted.current = count;
        onAdd();
      }}
    >
      {action}
    </Button>
  );
  return (
    <div class="rows" ref={root}>
      {Array.from({ length: count }, (_, index) => {
        const name = count > 1 ? words.forms.item(label, index + 1) : label;
        return (
          <div class="setting-row" key={index}>
            {row(index, name)}
            {onRemove && (
              <IconButton
                icon={X}
                label={words.forms.removeItem(name)}
                onClick={() => {
                  wanted.current = index;
                  onRemove(index);
                }}
              />
            )}
            {index === count - 1 && add}
          </div>
        );
      })}
      {count === 0 && <div class="setting-row">{add}</div>}
    </div>
  );
}
