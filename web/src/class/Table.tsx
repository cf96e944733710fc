import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ClassChoices, ClassTable, Problem } from "../engine/protocol.ts";
import { words } from "../words/index.ts";
import { columnsOf, letterOf, ROLES, type Role, roleOf, rolesOf, withRole } from "./roles.ts";
import { type Row, TableRow } from "./TableRow.tsx";
import { TakenColumns } from "./TakenColumns.tsx";

interface HeadProps {
  column: number;
  heading: string | undefined;
  role: Role;
  onChange: (role: Role) => void;
}

function ColumnHead({ column, heading, role, onChange }: HeadProps) {
  const letter = letterOf(column);
  return (
    <th scope="col" data-used={role !== "none" || undefined}>
      <label>
        <span>
          {heading ? words.class.headedColumn(letter, heading) : words.class.column(letter)}
        </span>
        <select
          value={role}
          onChange={(event) => onChange(ROLES[event.currentTarget.selectedIndex] ?? "none")}
        >
          {ROLES.map((each) => (
            <option key={each} value={each}>
              {words.class.roles[each]}
            </option>
          ))}
        </select>
      </label>
    </th>
  );
}

interface Props {
  table: ClassTable;
  choices: ClassChoices;
  problems: Map<number, Problem[]>;
  /** The rows that the search leaves, and those of them on this page. */
  found: Row[];
  shown: Row[];
  onChange: (choices: ClassChoices) => void;
}

export function Table({ table, choices, problems, found, shown, onChange }: Props) {
  const [roles, setRoles] = useState(() => rolesOf(choices));
  const ticked = useMemo(() => new Set(choices.rows), [choices.rows]);
  const lastTicked = useRef<number | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo({ top: 0 }), [shown[0]?.number]);

  const width = table.rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
  const columns = Array.from({ length: width }, (_, column) => roleOf(roles, column));
  const headings = table.rows.find((row) => row.isHeading)?.cells;
  const candidates = found.filter((row) => !row.isHeading);
  const count = candidates.filter((row) => ticked.has(row.number)).length;

  const assign = (column: number, role: Role) => {
    const changed = withRole(roles, column, role);
    setRoles(changed);
    onChange({ ...choices, ...columnsOf(changed) });
  };
  const tick = (rows: Row[], isOn: boolean) => {
    const changed = new Set(rows.map((row) => row.number));
    const numbers = table.rows.map((row) => row.number);
    const isTicked = (number: number) => (changed.has(number) ? isOn : ticked.has(number));
    onChange({ ...choices, rows: numbers.filter(isTicked) });
  };
  /** With Shift, every row since the last one that was clicked. */
  const tickRow = (row: Row, isStretch: boolean) => {
    const from = (isStretch && lastTicked.current) || row.number;
    const [low, high] = [Math.min(from, row.number), Math.max(from, row.number)];
    const between = candidates.filter(({ number }) => low <= number && number <= high);
    lastTicked.current = row.number;
    tick([row, ...between], !ticked.has(row.number));
  };

  return (
    <>
      <div class="class-table" ref={scroller}>
        <table aria-label={words.class.listTitle}>
          <thead>
            <tr>
              <td class="class-tick">
                <label>
                  <input
                    type="checkbox"
                    aria-label={
                      found.length < table.rows.length ? words.class.tickFound : words.class.tickAll
                    }
                    checked={count > 0 && count === candidates.length}
                    indeterminate={count > 0 && count < candidates.length}
                    onChange={() => tick(candidates, count < candidates.length)}
                  />
                </label>
              </td>
              {choices.name.length > 0 && (
                <>
                  <th scope="col" class="class-printed">
                    {words.class.printed}
                  </th>
                  <th scope="col" class="class-language">
                    {words.class.roles.language}
                  </th>
                </>
              )}
              {columns.map((role, column) => (
                <ColumnHead
                  key={column}
                  {...{ column, role, heading: headings?.[column] }}
                  onChange={(chosen) => assign(column, chosen)}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <TableRow
                key={row.number}
                {...{ row, columns, hasNames: choices.name.length > 0 }}
                isTicked={ticked.has(row.number)}
                problems={problems.get(row.number) ?? []}
                language={choices.languages?.[row.number] ?? row.language ?? ""}
                onLanguage={(tag) =>
                  onChange({ ...choices, languages: { ...choices.languages, [row.number]: tag } })
                }
                onTick={(isStretch) => tickRow(row, isStretch)}
              />
            ))}
          </tbody>
        </table>
      </div>
      <TakenColumns columns={columns} scroller={scroller} />
    </>
  );
}
