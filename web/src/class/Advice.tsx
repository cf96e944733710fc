import type { ClassChoices, ClassTable } from "../engine/protocol.ts";
import { Button, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { Remark } from "./Remark.tsx";

interface Props {
  table: ClassTable;
  choices: ClassChoices;
  onChange: (choices: ClassChoices) => void;
}

/** What is wrong with the list as a whole, or else what to do. */
export function Advice({ table, choices, onChange }: Props) {
  if (table.rows.length === 0 && table.problems.some(({ remedy }) => remedy === "tab")) {
    return <Notice tone="warning">{words.class.whichTab}</Notice>;
  }
  if (table.rows.length > 0 && choices.name.length === 0) {
    return <Notice tone="warning">{words.class.whichNames}</Notice>;
  }
  if (table.rows.length > 0 && choices.rows.length === 0) {
    return <Notice tone="warning">{words.class.noneTicked}</Notice>;
  }
  const numbers = new Set(table.rows.map((row) => row.number));
  const general = table.problems.filter((problem) => !numbers.has(problem.row ?? -1));
  if (general.length === 0) return <p>{words.class.tableAbout}</p>;
  const untickHidden = () => {
    const hidden = new Set(table.rows.filter((row) => row.isHidden).map((row) => row.number));
    onChange({ ...choices, rows: choices.rows.filter((number) => !hidden.has(number)) });
  };
  // Of the problems with several rows, only that of the hidden ones is at no row of its own.
  const untick = <Button onClick={untickHidden}>{words.class.untickHidden}</Button>;
  return (
    <>
      {general.map((problem) => (
        <Remark
          key={problem.message}
          problem={problem}
          actions={problem.remedy === "rows" && untick}
        />
      ))}
    </>
  );
}
