import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classList, revealed, summary } from "../state/index.ts";
import { words } from "../words/index.ts";
import { ListCard } from "./ListCard.tsx";
import { NameBox } from "./NameBox.tsx";
import { offer, offerFile, typed } from "./offers.ts";
import { Group, Spares, Versions } from "./Settings.tsx";
import { Sheets } from "./Sheets.tsx";
import { TableDialog } from "./TableDialog.tsx";
import { Variety } from "./Variety.tsx";
import "./ClassPanel.css";

function openRevealed() {
  const [problem, list] = [revealed.value, classList.peek()];
  if (!list || !problem || (problem.row === null && problem.remedy !== "columns")) return;
  revealed.value = null;
  offer.value = { list, toProblems: true };
}

/** Highlights the panel while a file is over it, and takes the file as a class list. */
function useDrop() {
  const [isOver, setOver] = useState(false);
  const onDragOver = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  };
  const onDrop = (event: DragEvent) => {
    setOver(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void offerFile(file);
  };
  return {
    "data-over": isOver || undefined,
    onDragOver,
    onDrop,
    onDragLeave: () => setOver(false),
  };
}

export function ClassPanel() {
  const list = classList.value;
  const sheets = summary.value?.sheets ?? [];
  const showsCard = list !== null && !typed.value?.from;
  const drop = useDrop();
  useSignalEffect(openRevealed);

  // The card and the box replace each other, and the focus must not go with the one that left.
  const root = useRef<HTMLDivElement>(null);
  const showedCard = useRef(showsCard);
  useLayoutEffect(() => {
    if (showedCard.current !== showsCard && document.activeElement === document.body) {
      root.current?.querySelector<HTMLElement>("textarea, .class-actions button")?.focus();
    }
    showedCard.current = showsCard;
  }, [showsCard]);

  return (
    <div class="class-panel" ref={root} {...drop}>
      {offer.value && <TableDialog key={offer.value} offered={offer.value} />}
      {showsCard ? <ListCard list={list} /> : <NameBox />}
      <section class="class-section">
        {!list && <h2>{words.class.versionsTitle}</h2>}
        {list ? <Spares /> : <Versions />}
        <Group />
        <Variety />
        {(list ? sheets.length > 0 : sheets.length > 1) && <Sheets sheets={sheets} />}
      </section>
    </div>
  );
}
