import { Copy, FileText, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { deleteSaved, duplicateSaved, openSaved, renameSaved, saved } from "../state/library.ts";
import { Button, Menu } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { openDialog } from "../workspace/Dialogs.tsx";
import { AskDialog } from "./AskDialog.tsx";

/** More would push the lessons out of sight. */
const FIRST_FEW = 6;

function askForName(id: string, name: string) {
  openDialog((onClose) => (
    <AskDialog
      title={words.shell.rename}
      label={words.shell.name}
      help={words.shell.nameHelp}
      action={words.shell.rename}
      initial={name}
      onAnswer={(answer) => renameSaved(id, answer)}
      onClose={onClose}
    />
  ));
}

function Row({ record }: { record: (typeof saved.value)[number] }) {
  const { id, title, savedAt, classList, isAtRisk } = record;
  const name = record.name || words.shell.untitled;
  const edited = classList ? words.shell.editedWithClassAt : words.shell.editedAt;
  const remove = async () => {
    await deleteSaved(id);
    document.querySelector("h1")?.focus({ preventScroll: true });
  };
  return (
    <li class="saved-row">
      <button type="button" class="saved-open" onClick={() => openSaved(id)}>
        <FileText size={22} strokeWidth={1.5} aria-hidden="true" />
        <span>
          <strong dir="auto">{name}</strong>
          {title && (
            <span class="soft" dir="auto">
              {title}
            </span>
          )}
          <span class="soft">{isAtRisk ? words.shell.onlyInThisTab : edited(savedAt)}</span>
        </span>
      </button>
      <Menu
        label={words.shell.actionsFor(name)}
        items={[
          { label: words.shell.rename, icon: Pencil, onSelect: () => askForName(id, name) },
          { label: words.shell.duplicate, icon: Copy, onSelect: () => duplicateSaved(id) },
          { label: words.shell.delete, icon: Trash2, danger: true, onSelect: remove },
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
      <h2 id="saved-heading">{words.shell.myWorksheets}</h2>
      <ul class="saved-list">
        {saved.value.slice(0, most).map((record) => (
          <Row key={record.id} record={record} />
        ))}
      </ul>
      {length > most && (
        <Button onClick={() => setMost(Number.POSITIVE_INFINITY)}>
          {words.shell.showAll(length)}
        </Button>
      )}
    </section>
  );
}
