// Laying a file's rows over what was entered before, so that no work is lost.

import { plain } from "../class/search.ts";
import type { Script, Written } from "../engine/protocol.ts";

const typed = ({ cells = [] }: Written = {}) => cells.filter((cell) => cell !== "").join("; ");

function isSamePupil(row: Script, old: Script) {
  if (row.listed !== null || old.listed !== null) return row.listed === old.listed;
  const isAlike =
    row.sheet === old.sheet && row.id === old.id && plain(row.name) === plain(old.name);
  // A row with no name is called by its number, which in another file is another pupil's.
  const isNumbered = row.id === null && /\d/.test(row.name);
  const hasSameAnswers = row.answers.every((it, at) => typed(it) === typed(old.answers[at]));
  return isAlike && (!isNumbered || hasSameAnswers);
}

/** What was entered for a row's pupil, if that is sure. */
export function earlierOf<Kept extends Script>(row: Script, entered: Kept[]) {
  const same = entered.filter((old) => isSamePupil(row, old));
  return same.length === 1 || row.listed !== null ? same[0] : undefined;
}

/** What the row leaves empty stays. A score goes only with the answer that it was given for. */
export function laidOver(old: Script | undefined, row: Script): Script {
  if (old?.sheet !== row.sheet) return row;
  const length = Math.max(old.answers.length, row.answers.length);
  const answers = Array.from({ length }, (_, at) => {
    const [before = {}, now = {}] = [old.answers[at], row.answers[at]];
    const isNew = typed(now) !== "" && typed(now) !== typed(before);
    if (isNew) return now;
    return { ...now, ...(before.cells?.length && before), score: now.score ?? before.score };
  });
  return { ...row, answers };
}
