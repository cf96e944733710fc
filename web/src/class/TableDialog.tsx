import { batch } from "@preact/signals";
import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ClassChoices, ClassTable } from "../engine/protocol.ts";
import { announce, classList, setClass } from "../state/index.ts";
import { Button, Dialog, Notice, toast } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { editNames, type Offer, offer, typed } from "./offers.ts";
import { Remark } from "./Remark.tsx";
import { RowFinder } from "./RowFinder.tsx";
import { useReading } from "./useReading.ts";
import "./TableDialog.css";

/** What is wrong with the list as a whole, or else what to do. */
function Advice({ table, choices }: { table: ClassTable; choices: ClassChoices }) {
  if (table.rows.length > 0 && choices.name.length === 0) {
    return <Notice tone="warning">{words.class.whichNames}</Notice>;
  }
  if (table.rows.length > 0 && choices.rows.length === 0) {
    return <Notice tone="warning">{words.class.noneTicked}</Notice>;
  }
  const numbers = new Set(table.rows.map((row) => row.number));
  const general = table.problems.filter((problem) => !numbers.has(problem.row ?? -1));
  if (general.length === 0) return <p>{words.class.tableAbout}</p>;
  return (
    <>
      {general.map((problem) => (
        <Remark key={problem.message} problem={problem} />
      ))}
    </>
  );
}

/** Changes are held here until the teacher agrees, since each one redraws every pupil's sheet. */
export function TableDialog({ offered }: { offered: Offer }) {
  const [list, setList] = useState(offered.list);
  const reading = useReading(list);
  const choices = list.choices ?? reading?.table.choices;
  const rows = reading?.table.rows ?? [];
  const errors = reading?.table.problems.filter((problem) => problem.severity === "error") ?? [];
  const rowErrors = errors.filter((problem) => problem.row !== null).length;
  const isSound = reading !== null && errors.length === 0;
  const count = isSound ? rows.filter((row) => row.printed !== null).length : 0;

  const cancel = () => {
    offer.value = null;
    if (list === offered.list) return;
    const run = () => {
      offer.value = { list };
    };
    toast(words.class.notUsed, { label: words.class.goBack, run });
  };
  const use = () => {
    batch(() => {
      if (list !== classList.peek()) setClass({ classList: list });
      offer.value = null;
      typed.value = null;
    });
    announce(words.class.added(count));
  };

  const footer = (
    <>
      <p class="class-tally" role="status" data-wrong={rowErrors > 0 || undefined}>
        {rowErrors > 0 && words.class.toMend(rowErrors)}
        {isSound && words.class.ticked(choices?.rows.length ?? 0, rows.length)}
      </p>
      {reading && rows.length > 0 && (
        <Button look="quiet" icon={Pencil} onClick={() => editNames({ ...reading, list })}>
          {words.class.editNames}
        </Button>
      )}
      <Button class="class-cancel" onClick={cancel}>
        {words.class.cancel}
      </Button>
      <Button look="primary" disabled={!isSound || reading.list !== list} onClick={use}>
        {words.class.use(count)}
      </Button>
    </>
  );
  return (
    <Dialog title={words.class.tableTitle} size="wide" onClose={cancel} footer={footer}>
      <div class="class-review" aria-busy={reading?.list !== list}>
        {reading && choices ? (
          <>
            <Advice table={reading.table} choices={choices} />
            {rows.length > 0 && (
              <RowFinder
                table={reading.table}
                choices={choices}
                toProblems={offered.toProblems ?? false}
                onChange={(changed) => setList({ file: list.file, choices: changed })}
              />
            )}
          </>
        ) : (
          <p>{words.class.reading}</p>
        )}
      </div>
    </Dialog>
  );
}
