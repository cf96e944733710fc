// The parts of a question, within its card.

import { Plus } from "lucide-preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Badge } from "../forms/Badge.tsx";
import type { Target } from "../forms/change.ts";
import { Form } from "../forms/Form.tsx";
import { isError } from "../state/preview.ts";
import { Button } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { Answers } from "./Answers.tsx";
import { openedIn, select } from "./actions.ts";
import { PartPicker } from "./Picker.tsx";
import { type Item, letterOf, partsOf, type Row, targetOf } from "./rows.ts";
import { Settings } from "./Settings.tsx";
import { labelOf } from "./summary.ts";
import { Handle, Tools, Unknown } from "./Tools.tsx";
import "./Parts.css";

/** One for each letter. */
const MOST_PARTS = 26;

export function Parts({
  row,
  index,
  reorderHelp,
}: {
  row: Row;
  index: number;
  reorderHelp: string;
}) {
  const [isPicking, setPicking] = useState(false);
  const heading = useId();
  const parts = partsOf(row);
  // A mistake in the game leaves every part's answer out of date.
  const isGameWrong = row.problems.some((problem) => problem.part === null && isError(problem));
  const stem = targetOf(row, index);
  return (
    <div class="parts">
      <p class="setting-label" id={heading}>
        {words.forms.parts}
      </p>
      {parts.length > 0 && (
        <ol aria-labelledby={heading}>
          {parts.map((part, at) => (
            <Part
              key={at}
              item={isGameWrong ? { ...part, answers: null } : part}
              index={at}
              last={parts.length - 1}
              within={index}
              stem={stem}
              reorderHelp={reorderHelp}
            />
          ))}
        </ol>
      )}
      {parts.length < MOST_PARTS && (
        <Button class="parts-add" icon={Plus} onClick={() => setPicking(true)}>
          {words.forms.addPart}
        </Button>
      )}
      {isPicking && <PartPicker within={index} onClose={() => setPicking(false)} />}
    </div>
  );
}

interface PartProps {
  item: Item;
  index: number;
  last: number;
  within: number;
  stem: Target;
  reorderHelp: string;
}

function Part({ item, index, last, within, stem, reorderHelp }: PartProps) {
  const { entry, sort, answers, problems } = item;
  const isOpen = openedIn(within) === index;
  const root = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return;
    root.current?.scrollIntoView({ block: "nearest" });
    root.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const [letter, own] = [letterOf(index), stem.parts?.[index]];
  const place = { index, last, within };
  return (
    <li class="part" ref={root} data-open={isOpen || undefined}>
      <div class="card-top">
        <button
          type="button"
          class="card-head"
          data-part="head"
          aria-expanded={isOpen}
          onClick={() => select(isOpen ? null : index, within)}
        >
          <span class="part-letter">{words.forms.partLetter(letter)} </span>
          <span class="card-text">
            <span class="card-title">
              <span class="card-label">{labelOf(item)} </span>
              {!isOpen && <Badge problems={problems} />}
            </span>
            <Settings item={item} />
            {answers && !problems.some(isError) && <Answers answers={answers} isOpen={isOpen} />}
          </span>
        </button>
        <Handle name={words.forms.partName(letter, labelOf(item))} help={reorderHelp} {...place} />
      </div>
      {isOpen && <Tools item={item} {...place} />}
      {isOpen && (
        <div class="card-body">
          {sort && own ? (
            <Form
              {...entry}
              target={{ ...own, stem }}
              sort={sort}
              answer={answers?.[0]}
              problems={problems}
            />
          ) : (
            <Unknown item={item} />
          )}
        </div>
      )}
    </li>
  );
}
