import { useEffect, useMemo, useState } from "preact/hooks";
import type { Part, Summary } from "../engine/protocol.ts";
import { sheetNames } from "../pages/sheets.ts";
import { announce, part, sheet, showSheet } from "../state/index.ts";
import { Button } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { LanguageTag } from "./LanguageTag.tsx";
import { PAGE_SIZE, Pager, pageOf } from "./Pager.tsx";
import { plain } from "./search.ts";

/** A shorter list needs no search. */
const LONG = 12;

type Item = { index: number; name: string; code: string; group: string | null };

function itemsOf(summary: Summary): Item[] {
  const names = sheetNames(summary);
  return summary.sheets.map((sheet, index) => ({ ...sheet, index, name: names[index] ?? "" }));
}

function SheetRow({
  item: { index, name, code, group },
  summary,
  shown,
}: {
  item: Item;
  summary: Summary;
  shown: Part | null;
}) {
  const show = (wanted: Part) => {
    showSheet(index, wanted);
    announce(wanted === "key" ? words.class.showingAnswers(name) : words.class.showingSheet(name));
  };
  return (
    <li data-current={shown !== null || undefined}>
      <button
        type="button"
        class="class-sheet"
        aria-current={shown !== null && shown !== "key"}
        onClick={() => show("worksheet")}
      >
        <span class="class-sheet-name">
          <bdi>{name}</bdi>
        </span>{" "}
        <LanguageTag summary={summary} sheet={index} />{" "}
        {group && <bdi class="class-tag">{group}</bdi>} <code title={words.class.code}>{code}</code>
      </button>
      <Button
        look="quiet"
        aria-label={words.class.answersFor(name)}
        aria-current={shown === "key"}
        onClick={() => show("key")}
      >
        {words.class.answers}
      </Button>
    </li>
  );
}

/** Every sheet of the set, to jump to. */
export function Sheets({ summary }: { summary: Summary }) {
  const [query, setQuery] = useState("");
  const [wantedPage, setPage] = useState(0);
  const isLong = summary.sheets.length > LONG;
  const found = useMemo(() => {
    const sought = isLong ? plain(query) : "";
    const matches = (item: Item) => plain(`${item.name} ${item.code}`).includes(sought);
    return sought ? itemsOf(summary).filter(matches) : itemsOf(summary);
  }, [summary, query]);
  const current = sheet.value;
  useEffect(() => {
    const at = found.findIndex((item) => item.index === current);
    setPage(Math.floor(Math.max(0, at) / PAGE_SIZE));
  }, [current, query]);
  const { page, shown } = pageOf(found, wantedPage);
  return (
    <>
      {isLong && (
        <input
          type="search"
          dir="auto"
          aria-label={words.class.findSheet}
          placeholder={words.class.findSheet}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <Pager page={page} total={found.length} onChange={setPage} />
      {found.length === 0 ? (
        <p class="soft">{words.class.noSheets}</p>
      ) : (
        <ul class="class-sheets" aria-label={words.class.sheets}>
          {shown.map((item) => (
            <SheetRow
              key={item.index}
              item={item}
              summary={summary}
              shown={item.index === current ? part.value : null}
            />
          ))}
        </ul>
      )}
    </>
  );
}
