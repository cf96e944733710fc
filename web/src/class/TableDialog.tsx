import { batch } from "@preact/signals";
import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ClassChoices } from "../engine/protocol.ts";
import { announce, classList, setClass } from "../state/index.ts";
import { Button, Dialog, toast } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { Advice } from "./Advice.tsx";
import { editNames, type Offer, offer, typed } from "./offers.ts";
import { RowFinder } from "./RowFinder.tsx";
import { TabChoice } from "./TabChoice.tsx";
import { useReading } from "./useReading.ts";
import "./TableDialog.css";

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

  // The rows in view may still be those of the tab before.
  const change = (changed: ClassChoices) => {
    if (reading?.list.tab === list.tab) setList({ ...list, choices: changed });
  };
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
            {reading.table.tabs.length > 1 && (
              <TabChoice
                tabs={reading.table.tabs}
                tab={list.tab ?? reading.table.tab}
                onChange={(tab) => setList({ file: list.file, tab, choices: null })}
              />
            )}
            <Advice table={reading.table} choices={choices} onChange={change} />
            {rows.length > 0 && (
              <RowFinder
                key={reading.table.tab}
                table={reading.table}
                choices={choices}
                toProblems={offered.toProblems ?? false}
                onChange={change}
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
