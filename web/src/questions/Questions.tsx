import { Dices, ListPlus, Plus } from "lucide-preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { BrokenText } from "../forms/SheetSettings.tsx";
import { answersAreCurrent, outline, selected } from "../state/index.ts";
import { Button, IconButton } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { useSqueeze } from "../workspace/width.ts";
import { redraw, wantedFocus } from "./actions.ts";
import { Card } from "./Card.tsx";
import { Picker } from "./Picker.tsx";
import { rows } from "./rows.ts";
import "./Questions.css";

function Bar({ onAdd }: { onAdd: () => void }) {
  const { bar, squeeze } = useSqueeze<HTMLDivElement>(1);
  const label = words.forms.newNumbersForAll;
  const again = { icon: Dices, onClick: () => redraw(null) };
  return (
    <div class="questions-bar" ref={bar}>
      <Button class="questions-add" icon={Plus} onClick={onAdd}>
        {words.forms.add}
      </Button>
      {rows.value.some((row) => row.entry.isRandom) &&
        (squeeze > 0 ? (
          <IconButton label={label} {...again} />
        ) : (
          <Button look="quiet" {...again}>
            {label}
          </Button>
        ))}
    </div>
  );
}

export function Questions() {
  const [isPicking, setPicking] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const reorderHelp = useId();
  const wanted = wantedFocus.value;
  useEffect(() => {
    if (!wanted) return;
    const { within, entry, part } = wanted;
    const card = root.current?.querySelectorAll(".card")[within ?? entry];
    const item = within === undefined ? card : card?.querySelectorAll(".part")[entry];
    const add =
      card?.querySelector<HTMLElement>(".parts-add") ?? root.current?.querySelector("button");
    (item?.querySelector<HTMLElement>(`[data-part="${part}"]`) ?? add)?.focus();
    wantedFocus.value = null;
  }, [wanted]);

  if (!outline.value) return <BrokenText />;
  const isEmpty = rows.value.length === 0;
  return (
    <div class="questions" ref={root} data-empty={isEmpty || undefined}>
      {isEmpty && (
        <div class="questions-empty">
          <ListPlus size={36} strokeWidth={1.5} aria-hidden="true" />
          <h2>{words.forms.emptyTitle}</h2>
          <p>{words.forms.emptyAbout}</p>
        </div>
      )}
      <Bar onAdd={() => setPicking(true)} />
      {!isEmpty && (
        <ol
          class="cards"
          aria-label={words.forms.list}
          data-stale={!answersAreCurrent.value || undefined}
        >
          {rows.value.map((row, index) => (
            <Card
              key={row.id}
              row={row}
              index={index}
              isOpen={index === selected.value}
              reorderHelp={reorderHelp}
            />
          ))}
        </ol>
      )}
      <p id={reorderHelp} hidden>
        {words.forms.reorderHelp}
      </p>
      {isPicking && <Picker onClose={() => setPicking(false)} />}
    </div>
  );
}
