import { Copy, FileText, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { deleteSaved, duplicateSaved, openSaved, renameSaved, saved } from "../state/library.ts";
import { Button, Menu } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { openDialog } from "../workspace/Dialogs.tsx";
import { AskDialog } from "./AskDialog.tsx";

/** More would push the lessons out of sight. */
const FIRST_FEW = 6;

const { shell } = words;

function askForName(id: string, name: string) {
  openDialog((onClose) => (
    <AskDialog
      title={shell.rename}
      label={shell.name}
      help={shell.nameHelp}
      action={shell.rename}
      initial={name}
      onAnswer={(answer) => renameSaved(id, answer)}
      onClose={onClose}
    />
  ));
}

function Row({ record }: { record: (typeof saved.value)[number] }) {
  const { id, title, savedAt, classList, isAtRisk } = record;
  const name = record.name || shell.untitled;
  const edited = classList ? shell.editedWithClassAt : shell.editedAt;
  const remove = async () => {
    await deleteSaved(id);
    document.querySelector("h1")?.focus({ preventScroll: true });
  };
  return (
    <li class="saved-row">
      <button type="button" class="saved-open" onClick={() => openSaved(id)}>
        <FileText size={22} strokeWidth={1.5} aria-hidden="true" />
        <span>
          <strong>{name}</strong>
          {title && <span class="soft">{title}</span>}
          <span class="soft">{isAtRisk ? shell.onlyInThisTab : edited(savedAt)}</span>
        </span>
      </button>
      <Menu
        label={shell.actionsFor(name)}
        items={[
          { label: shell.rename, icon: Pencil, onSelect: () => askForName(id, name) },
          { label: shell.duplicate, icon: Copy, onSelect: () => duplicateSaved(id) },
          { label: shell.delete, icon: Trash2, danger: true, onSelect: remove },
        ]}
      />
    </li>
  );
}

export function SavedList() {
  const [most, setMost] = useState(FIRST_FEW);
  const { length } = saved.value;
  if (length === 0) return null;
  return (
    <section aria-labelledby="saved-heading">
      <h2 id="saved-heading">{shell.myWorksheets}</h2>
      <ul class="saved-list">
        {saved.value.slice(0, most).map((record) => (
          <Row key={record.id} record={record} />
        ))}
      </ul>
      {length > most && (
        <Button onClick={() => setMost(Number.POSITIVE_INFINITY)}>{shell.showAll(length)}</Button>
      )}
    </section>
  );
}
