import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Summary } from "../engine/protocol.ts";
import { classList, revealed, summary } from "../state/index.ts";
import { isAboutList } from "../state/reveal.ts";
import { words } from "../words/index.ts";
import { ListCard } from "./ListCard.tsx";
import { NameBox } from "./NameBox.tsx";
import { offer, typed } from "./offers.ts";
import { Group, Spares, Versions } from "./Settings.tsx";
import { SharedAnswers } from "./SharedAnswers.tsx";
import { Sheets } from "./Sheets.tsx";
import { TableDialog } from "./TableDialog.tsx";
import { Untranslated } from "./Untranslated.tsx";
import { Variety } from "./Variety.tsx";
import "./ClassPanel.css";

function openRevealed() {
  const [problem, list] = [revealed.value, classList.peek()];
  if (!list || !problem || !isAboutList(problem)) return;
  revealed.value = null;
  offer.value = { list, toProblems: true };
}

/** Highlights the panel while a file is over it. The page as a whole takes the drop. */
function useHighlight() {
  const [isOver, setOver] = useState(false);
  return {
    "data-over": isOver || undefined,
    onDragOver: (event: DragEvent) => setOver(event.dataTransfer?.types.includes("Files") ?? false),
    onDragLeave: () => setOver(false),
    onDrop: () => setOver(false),
  };
}

/** The last good summary may be from before the list was added or removed. */
function hasSheets({ sheets }: Summary, hasList: boolean) {
  const isNamed = sheets.some(({ name }) => name !== null);
  return hasList ? isNamed : !isNamed && sheets.length > 1;
}

export function ClassPanel() {
  const list = classList.value;
  const built = summary.value;
  const showsCard = list !== null && !typed.value?.from;
  const highlight = useHighlight();
  useSignalEffect(openRevealed);

  // The card and the box replace each other, and the focus must not go with the one that left.
  const root = useRef<HTMLDivElement>(null);
  const showedCard = useRef(showsCard);
  useLayoutEffect(() => {
    if (showedCard.current !== showsCard && document.activeElement === document.body) {
      root.current?.querySelector<HTMLElement>(".class-actions button:enabled")?.focus();
    }
    showedCard.current = showsCard;
  }, [showsCard]);

  return (
    <div class="class-panel" ref={root} {...highlight}>
      {offer.value && <TableDialog key={offer.value} offered={offer.value} />}
      {showsCard ? <ListCard list={list} /> : <NameBox />}
      <section class="class-section">
        {!list && <h2>{words.class.versionsTitle}</h2>}
        {list ? <Spares /> : <Versions />}
        <Group />
        <Untranslated />
        <Variety />
        <SharedAnswers />
        {built && hasSheets(built, list !== null) && <Sheets summary={built} />}
      </section>
    </div>
  );
}
