import { Plus } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LanguageTag } from "../class/LanguageTag.tsx";
import { Pager, pageOf } from "../class/Pager.tsx";
import { plain } from "../class/search.ts";
import { announce } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { inView, judged, openScript } from "./judged.ts";
import { scripts } from "./kept.ts";
import { pick, type Row, rows, summary } from "./pupils.ts";

function Standing({ row }: { row: Row }) {
  const marked = row.script && judged.value?.marked.get(row.script.key);
  if (row.isNameless) {
    return (
      <span class="mark-standing soft">
        <Plus size={14} aria-hidden="true" /> {words.marking.addPupil}
      </span>
    );
  }
  return (
    <span class="mark-standing">
      {marked && marked.waiting > 0 && (
        <span class="mark-left">{words.marking.left(marked.waiting)}</span>
      )}{" "}
      {marked && words.marking.total(marked.score, marked.outOf)}
    </span>
  );
}

/** A code finds its sheet however it is spaced. If any pupil has it, no name is looked for. */
function matching(query: string): Row[] {
  const sought = plain(query);
  const byCode = rows.value.filter(({ code }) => plain(code) === sought.replace(/[\s-]/g, ""));
  if (byCode.length > 0) return byCode;
  const parts = sought.split(/[\s,]+/);
  return rows.value.filter(({ name, code }) =>
    parts.every((part) => plain(`${name} ${code}`).includes(part)),
  );
}

export function PupilList() {
  const [query, setQuery] = useState("");
  const [wantedPage, setPage] = useState(0);
  const root = useRef<HTMLElement>(null);
  const [found, open] = [matching(query), openScript.value];
  const { page, shown } = pageOf(found, wantedPage);
  useEffect(() => setPage(0), [query]);
  const sheetsShown = shown.map(({ sheet }) => sheet);
  useLayoutEffect(() => {
    inView.value = sheetsShown;
  }, [sheetsShown.join()]);
  // With no pupil open, the next thing to type is a code.
  useLayoutEffect(() => {
    if (!open && matchMedia("(pointer: fine)").matches)
      root.current?.querySelector("input")?.focus();
  }, [open === null]);
  const choose = (row: Row) => {
    setQuery("");
    pick(row);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || !query.trim()) return;
    event.preventDefault();
    // A version's code starts a new pupil, however many have had that version already.
    const sheets = new Set(found.map(({ sheet }) => sheet));
    const fresh = sheets.size === 1 ? found.find(({ isNameless }) => isNameless) : undefined;
    const named = found.filter(({ name }) => plain(name) === plain(query));
    const only = [found, named].find((rows) => rows.length === 1)?.[0] ?? fresh;
    if (only) return choose(only);
    announce(found.length === 0 ? words.marking.noMatch : words.marking.matches(found.length));
    root.current?.querySelector<HTMLElement>(".class-sheet")?.focus();
  };
  const isOpen = ({ script, sheet }: Row) =>
    script ? script.key === open?.key : sheet === open?.sheet && !scripts.value.includes(open);
  const marked = scripts.value.map(({ key }) => judged.value?.marked.get(key));
  const waiting = marked.reduce((sum, one) => sum + (one?.waiting ?? 0), 0);
  return (
    <section class="mark-pupils" aria-label={words.marking.pupils} ref={root}>
      <input
        type="search"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        aria-label={words.marking.find}
        placeholder={words.marking.find}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <p class="soft">{words.marking.progress(marked.length, waiting)}</p>
      <Pager page={page} total={found.length} onChange={setPage} />
      {found.length === 0 ? (
        <p>{words.marking.noMatch}</p>
      ) : (
        <ul class="class-sheets">
          {shown.map((row) => (
            <li key={row.script?.key ?? row.sheet} data-current={isOpen(row) || undefined}>
              <button
                type="button"
                class="class-sheet"
                aria-current={isOpen(row)}
                onClick={() => choose(row)}
              >
                <span class="class-sheet-name">
                  <bdi>{row.name}</bdi>
                </span>{" "}
                <LanguageTag summary={summary.value} sheet={row.sheet} /> <Standing row={row} />{" "}
                <code>{row.code}</code>
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
