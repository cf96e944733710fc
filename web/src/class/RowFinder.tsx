import { useMemo, useState } from "preact/hooks";
import type { ClassChoices, ClassTable, Problem } from "../engine/protocol.ts";
import { words } from "../words/index.ts";
import { Pager, pageOf } from "./Pager.tsx";
import { plain } from "./search.ts";
import { Table } from "./Table.tsx";

/** Fewer rows than this are all in view, or nearly. */
const LONG = 12;

interface Props {
  table: ClassTable;
  choices: ClassChoices;
  toProblems: boolean;
  onChange: (choices: ClassChoices) => void;
}

function byRow(problems: Problem[]) {
  const found = new Map<number, Problem[]>();
  for (const problem of problems) {
    if (problem.row !== null) found.set(problem.row, [...(found.get(problem.row) ?? []), problem]);
  }
  return found;
}

/** The table, with the means to reach any row of a long one. */
export function RowFinder({ table, choices, toProblems, onChange }: Props) {
  const problems = useMemo(() => byRow(table.problems), [table]);
  const isLong = table.rows.length > LONG;
  const [query, setQuery] = useState("");
  const [wantedPage, setPage] = useState(0);
  // The rows are fixed when it is switched on, so that one does not vanish as it is put right.
  const [noted, setNoted] = useState(() =>
    isLong && toProblems && problems.size > 0 ? new Set(problems.keys()) : null,
  );
  const found = useMemo(() => {
    const sought = plain(query);
    const rows = table.rows.filter((row) => noted?.has(row.number) ?? true);
    return sought ? rows.filter((row) => plain(row.cells.join(" ")).includes(sought)) : rows;
  }, [table, query, noted]);
  const { page, shown } = pageOf(found, wantedPage);
  const notes = noted?.size ?? problems.size;
  return (
    <>
      {isLong && (
        <div class="class-finder">
          <input
            type="search"
            dir="auto"
            aria-label={words.class.findRow}
            placeholder={words.class.findRow}
            value={query}
            onInput={(event) => {
              setQuery(event.currentTarget.value);
              setPage(0);
            }}
          />
          {notes > 0 && (
            <label class="class-check">
              <input
                type="checkbox"
                checked={noted !== null}
                onChange={() => setNoted(noted ? null : new Set(problems.keys()))}
              />
              {words.class.onlyProblems(notes)}
            </label>
          )}
          <Pager page={page} total={found.length} onChange={setPage} />
        </div>
      )}
      <Table {...{ table, choices, problems, found, shown, onChange }} />
      {found.length === 0 && <p class="soft">{words.class.noRows}</p>}
    </>
  );
}
