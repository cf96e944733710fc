// The items of the top bar's menus.

import {
  FileDown,
  FolderOpen,
  Info,
  Link,
  ListChecks,
  Play,
  Printer,
  Save,
  Type,
} from "lucide-preact";
import { BoardDialog, makeBoard } from "../downloads/BoardDialog.tsx";
import { FormatsDialog } from "../downloads/FormatsDialog.tsx";
import { print } from "../downloads/print.ts";
import { openMarking } from "../marking/index.ts";
import { sheetNames } from "../pages/sheets.ts";
import { askForFiles, saveToDisk } from "../state/disk.ts";
import { sheet, summary } from "../state/index.ts";
import type { MenuItem } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { AboutDialog } from "./AboutDialog.tsx";
import { openDialog } from "./Dialogs.tsx";
import { FontsDialog } from "./FontsDialog.tsx";
import { LinkDialog } from "./LinkDialog.tsx";

export function opener(Shown: typeof AboutDialog) {
  return () => openDialog((onClose) => <Shown onClose={onClose} />);
}

async function playBoard() {
  const board = await makeBoard();
  if (board) openDialog((onClose) => <BoardDialog board={board} onClose={onClose} />);
}

export function printItems(): MenuItem[] {
  const names = summary.value ? sheetNames(summary.value) : [];
  const index = sheet.value;
  const forClass = [
    { label: words.shell.printDuplex, onSelect: () => print("worksheet", "duplex") },
    { label: words.shell.printOne(names[index] ?? ""), onSelect: () => print("worksheet", index) },
  ];
  return [
    { label: words.shell.printWorksheet, onSelect: () => print("worksheet") },
    ...(names.length > 1 ? forClass : []),
    { label: words.shell.printKey, onSelect: () => print("key") },
    { label: words.shell.printHandout, onSelect: () => print("handout") },
  ].map((item) => ({ ...item, icon: Printer }));
}

export function markItem(): MenuItem {
  return { label: words.marking.open, icon: ListChecks, onSelect: openMarking };
}

export function moreItems(): MenuItem[] {
  const { shell } = words;
  return [
    { label: shell.otherFormats, icon: FileDown, onSelect: opener(FormatsDialog) },
    { label: shell.playBoard, icon: Play, onSelect: playBoard },
    { label: shell.shareLink, icon: Link, startsGroup: true, onSelect: opener(LinkDialog) },
    { label: shell.saveFile, icon: Save, onSelect: saveToDisk },
    { label: shell.openFile, icon: FolderOpen, onSelect: askForFiles },
    { label: shell.fonts, icon: Type, startsGroup: true, onSelect: opener(FontsDialog) },
    { label: shell.about, icon: Info, onSelect: opener(AboutDialog) },
  ];
}
