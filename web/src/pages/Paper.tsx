import { useEffect, useMemo } from "preact/hooks";
import type { Page } from "../engine/protocol.ts";
import { catalogue, outline, selected, showPanel } from "../state/index.ts";
import type { Shown } from "../state/preview.ts";
import { urlOfSvg } from "../state/samples.ts";
import { words } from "../words/index.ts";

function labelOf(entry: number, { answers }: Shown): string {
  const answer = answers.find((answer) => answer.entry === entry);
  if (answer) return words.shell.editQuestion(answer.number);
  const id = outline.value?.entries[entry]?.sort;
  const sort = catalogue.sorts.find((sort) => sort.id === id);
  return sort ? words.shell.editEntry(sort.label) : words.shell.edit;
}

/** A key is in the worksheet's language. A whole file of sheets is only shown when it has one. */
function languageOf({ summary, view }: Shown): string {
  const own = view.part === "key" ? undefined : summary.sheets[view.sheet ?? 0];
  return (own ?? summary).language;
}

function select(entry: number) {
  if (outline.peek()?.entries[entry]) selected.value = entry;
  showPanel(outline.peek() ? "questions" : "text");
}

/** One page. The same image stays in place, so the old page shows until the new one has loaded. */
export function Paper({ page, index, shown }: { page: Page; index: number; shown: Shown }) {
  const url = useMemo(() => urlOfSvg(page.svg), [page.svg]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const { width, height } = shown.summary.paper;
  return (
    <>
      <img src={url} alt={words.shell.pageOf(index + 1, shown.count)} draggable={false} />
      <p class="visually-hidden" lang={languageOf(shown)}>
        {page.text}
      </p>
      {page.regions.map((region, place) => (
        <button
          key={place}
          type="button"
          class="page-region"
          aria-label={labelOf(region.entry, shown)}
          aria-current={region.entry === selected.value}
          style={{
            left: `${(100 * region.left) / width}%`,
            top: `${(100 * region.top) / height}%`,
            width: `${(100 * region.width) / width}%`,
            height: `${(100 * region.height) / height}%`,
          }}
          onClick={() => select(region.entry)}
        />
      ))}
    </>
  );
}
