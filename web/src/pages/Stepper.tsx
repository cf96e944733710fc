import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Summary } from "../engine/protocol.ts";
import { part, sheet, showSheet, wholeKey } from "../state/view.ts";
import { IconButton } from "../ui/index.ts";
import { language, words } from "../words/index.ts";
import { sheetNames } from "./sheets.ts";

/** The whole class's key comes before the first sheet. */
const WHOLE = -1;

export function Stepper({ summary }: { summary: Summary }) {
  const options = useMemo(
    () =>
      sheetNames(summary).map((name, index) => (
        <option key={index} value={index}>
          {name}
        </option>
      )),
    [summary, language.value],
  );
  const first = part.value === "key" ? WHOLE : 0;
  const last = summary.sheets.length - 1;
  const place = first === WHOLE && wholeKey.value ? WHOLE : sheet.value;
  const go = (index: number) => {
    if (index < first || index > last) return;
    if (index === WHOLE) wholeKey.value = true;
    else showSheet(index);
  };
  return (
    <div class="sheet-stepper">
      <IconButton
        icon={ChevronLeft}
        label={words.shell.previousSheet}
        aria-disabled={place <= first}
        onClick={() => go(place - 1)}
      />
      <select
        aria-label={words.shell.sheetInView}
        value={place}
        onChange={(event) => go(Number(event.currentTarget.value))}
      >
        {first === WHOLE && <option value={WHOLE}>{words.shell.wholeKey}</option>}
        {options}
      </select>
      <IconButton
        icon={ChevronRight}
        label={words.shell.nextSheet}
        aria-disabled={place >= last}
        onClick={() => go(place + 1)}
      />
    </div>
  );
}
