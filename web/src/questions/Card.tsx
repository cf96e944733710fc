import { useComputed } from "@preact/signals";
import { ArrowDown, ArrowUp, Copy, Dices, GripVertical, Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Badge } from "../forms/Badge.tsx";
import { Form } from "../forms/Form.tsx";
import { ProblemNotice } from "../forms/ProblemText.tsx";
import { selected, showPanel } from "../state/index.ts";
import { Button, IconButton, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { Answers } from "./Answers.tsx";
import { duplicate, move, redraw, remove } from "./actions.ts";
import { dragCard } from "./drag.ts";
import { type Row, rows } from "./rows.ts";
import { labelOf, nameOf, numbersOf, settingsOf } from "./summary.ts";
import "./Card.css";

interface Props {
  row: Row;
  index: number;
  isOpen: boolean;
  /** The id of the text that says how to reorder. */
  reorderHelp: string;
}

export function Card({ row, index, isOpen, reorderHelp }: Props) {
  const { sort, answers, problems } = row;
  const card = useRef<HTMLLIElement>(null);
  // Reading a signal also stops the card from being redrawn while its props stay the same.
  const last = useComputed(() => rows.value.length - 1).value;
  useLayoutEffect(() => {
    const element = card.current;
    if (!isOpen || !element) return;
    // A tall card shows its top.
    element.scrollIntoView({ block: "nearest" });
    element.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  const onKeyDown = (event: KeyboardEvent) => {
    const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    move(index, to, "handle");
  };
  const isWrong = problems.some((problem) => problem.severity === "error");
  const settings = settingsOf(row);
  return (
    <li
      class="card"
      ref={card}
      data-open={isOpen || undefined}
      data-panel={!sort?.isQuestion || undefined}
    >
      <div class="card-top">
        <button
          type="button"
          class="card-head"
          data-part="head"
          aria-expanded={isOpen}
          onClick={() => {
            selected.value = isOpen ? null : index;
          }}
        >
          {sort?.isQuestion && <span class="card-number">{numbersOf(row) ?? "–"} </span>}
          <span class="card-text">
            <span class="card-title">
              <span class="card-label">{labelOf(row)} </span>
              {!isOpen && <Badge problems={problems} />}
            </span>
            {settings && <span class="card-settings soft">{settings} </span>}
            {sort?.isQuestion && answers && !isWrong && (
              <Answers answers={answers} isOpen={isOpen} />
            )}
          </span>
        </button>
        <IconButton
          icon={GripVertical}
          class="card-handle"
          data-part="handle"
          label={words.forms.reorder(nameOf(row))}
          aria-describedby={reorderHelp}
          onKeyDown={onKeyDown}
          onPointerDown={(event) =>
            card.current && dragCard(event, card.current, (to) => move(index, to, "handle"))
          }
        />
      </div>
      {isOpen && <Tools row={row} index={index} isLast={index === last} />}
      {isOpen && (
        <div class="card-body">
          {sort ? (
            <Form
              {...row.entry}
              entry={index}
              sort={sort}
              answer={answers?.[0]}
              problems={problems}
            />
          ) : (
            <Unknown row={row} />
          )}
        </div>
      )}
    </li>
  );
}

function Tools({ row, index, isLast }: { row: Row; index: number; isLast: boolean }) {
  return (
    <div class="card-tools">
      <Button look="quiet" icon={Copy} onClick={() => duplicate(index)}>
        {words.forms.duplicate}
      </Button>
      {row.sort?.isQuestion && row.entry.isRandom && (
        <Button look="quiet" icon={Dices} onClick={() => redraw(index)}>
          {words.forms.newNumbers}
        </Button>
      )}
      <span class="card-tools-end">
        <IconButton
          icon={ArrowUp}
          label={words.forms.moveUp}
          data-part="up"
          aria-disabled={index === 0}
          onClick={() => move(index, index - 1, "up")}
        />
        <IconButton
          icon={ArrowDown}
          label={words.forms.moveDown}
          data-part="down"
          aria-disabled={isLast}
          onClick={() => move(index, index + 1, "down")}
        />
        <IconButton icon={Trash2} label={words.forms.remove} onClick={() => remove(index)} />
      </span>
    </div>
  );
}

function Unknown({ row }: { row: Row }) {
  return (
    <div class="form">
      {row.problems.map((problem, index) => (
        <ProblemNotice key={index} problem={problem} />
      ))}
      <Notice
        tone="note"
        actions={<Button onClick={() => showPanel("text")}>{words.forms.showText}</Button>}
      >
        {words.forms.unknownEntry}
      </Notice>
    </div>
  );
}
