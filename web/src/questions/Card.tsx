import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Badge } from "../forms/Badge.tsx";
import { Form } from "../forms/Form.tsx";
import { selected } from "../state/index.ts";
import { Answers } from "./Answers.tsx";
import { Parts } from "./Parts.tsx";
import { type Row, rows, targetOf } from "./rows.ts";
import { Settings } from "./Settings.tsx";
import { labelOf, nameOf, numbersOf } from "./summary.ts";
import { Handle, Tools, Unknown } from "./Tools.tsx";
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

  const hasParts = sort?.id === "parts";
  const isWrong = problems.some((problem) => problem.severity === "error");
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
            <Settings item={row} />
            {sort?.isQuestion && answers && !isWrong && !(isOpen && hasParts) && (
              <Answers answers={answers} isOpen={isOpen} />
            )}
          </span>
        </button>
        <Handle name={nameOf(row)} help={reorderHelp} index={index} last={last} />
      </div>
      {isOpen && <Tools item={row} index={index} last={last} />}
      {isOpen && (
        <div class="card-body">
          {sort ? (
            <Form
              {...row.entry}
              target={targetOf(row, index)}
              sort={sort}
              answer={answers?.[0]}
              problems={problems.filter((problem) => problem.part === null)}
            />
          ) : (
            <Unknown item={row} />
          )}
        </div>
      )}
      {isOpen && hasParts && <Parts row={row} index={index} reorderHelp={reorderHelp} />}
    </li>
  );
}
