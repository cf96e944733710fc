import { useEffect, useRef, useState } from "preact/hooks";
import type { ClassList, ClassTable, Problem } from "../engine/protocol.ts";
import { Refusal, work } from "../state/index.ts";
import { diagnostics } from "../words/diagnostics.ts";
import type { Reading } from "./offers.ts";

const tables = new WeakMap<ClassList, ClassTable>();

function failure(list: ClassList, error: unknown): ClassTable {
  const message = diagnostics.unreadable(list.file.name);
  const nowhere = { range: null, entry: null, part: null, key: null, row: null, picture: null };
  const problems: Problem[] =
    error instanceof Refusal
      ? error.problems
      : [
          {
            severity: "error",
            message,
            hint: null,
            remedy: null,
            innerKey: null,
            languages: [],
            ...nowhere,
          },
        ];
  const choices = { name: [], id: null, group: null, textSize: null, rows: [] };
  return { tabs: [], tab: null, rows: [], choices, problems };
}

/**
 * The latest reading of this file, which is of older choices while the engine catches up.
 * Only one request is out at a time, so that quick ticks do not queue.
 */
export function useReading(list: ClassList): Reading | null {
  const [last, setLast] = useState<Reading | null>(null);
  const isBusy = useRef(false);
  const known = tables.get(list);
  useEffect(() => {
    if (last?.list === list || isBusy.current) return;
    if (known) return setLast({ list, table: known });
    isBusy.current = true;
    void work("readClass", list)
      .then((table) => {
        tables.set(list, table);
        return table;
      })
      .catch((error: unknown) => failure(list, error))
      .then((table) => {
        isBusy.current = false;
        setLast({ list, table });
      });
  }, [list, last]);
  if (known) return { list, table: known };
  return last?.list.file === list.file ? last : null;
}
