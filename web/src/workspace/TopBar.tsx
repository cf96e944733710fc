import { ArrowLeft, Check, ListChecks, Printer, Redo2, TriangleAlert, Undo2 } from "lucide-preact";
import { DownloadButtons } from "../downloads/DownloadButtons.tsx";
import { openMarking } from "../marking/index.ts";
import { change, current, name, redo, undo } from "../state/draft.ts";
import { openGallery } from "../state/library.ts";
import { Button, IconButton, Menu } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { markItem, moreItems, printItems } from "./actions.tsx";
import { isNarrow, isPhone, isTight, useSqueeze } from "./width.ts";

function Status({
  status,
  isShort,
}: {
  status: keyof typeof words.shell.status;
  isShort: boolean;
}) {
  return (
    <p class="save-status soft" data-status={status}>
      {status === "saved" && <Check size={16} aria-hidden="true" />}
      {current.value?.hasFailed && <TriangleAlert size={16} aria-hidden="true" />}
      <span class={isShort ? "visually-hidden" : ""}>{words.shell.status[status]}</span>
    </p>
  );
}

function Steps() {
  const history = current.value?.history;
  return (
    <>
      <IconButton
        icon={Undo2}
        label={words.shell.undo}
        aria-disabled={!history?.past.value.length}
        onClick={undo}
      />
      <IconButton
        icon={Redo2}
        label={words.shell.redo}
        aria-disabled={!history?.future.value.length}
        onClick={redo}
      />
    </>
  );
}

export function TopBar() {
  const status = current.value?.status.value ?? "untouched";
  const { bar, squeeze } = useSqueeze(4);
  const showsMark = !isTight.value && squeeze < 3;
  return (
    <header class="top-bar" ref={bar}>
      {isPhone.value || squeeze >= 2 ? (
        <IconButton icon={ArrowLeft} label={words.shell.myWorksheets} onClick={openGallery} />
      ) : (
        <Button look="quiet" icon={ArrowLeft} onClick={openGallery}>
          {words.shell.myWorksheets}
        </Button>
      )}
      <h1 class="visually-hidden" tabIndex={-1}>
        {name.value || words.shell.untitled}
      </h1>
      <input
        class="worksheet-name"
        aria-label={words.shell.name}
        title={words.shell.nameHelp}
        placeholder={words.shell.untitled}
        dir="auto"
        spellcheck={false}
        value={name.value}
        onInput={(event) => change({ name: event.currentTarget.value }, "name")}
      />
      <Status status={status} isShort={isPhone.value || squeeze >= 4} />
      <Steps />
      {isPhone.value ? (
        <Menu label={words.shell.more} items={[...printItems(), markItem(), ...moreItems()]} />
      ) : (
        <>
          <Menu
            label={words.shell.more}
            showsLabel
            items={showsMark ? moreItems() : [markItem(), ...moreItems()]}
          />
          <Menu label={words.shell.print} icon={Printer} showsLabel items={printItems()} />
        </>
      )}
      {showsMark && (
        <Button look="quiet" icon={ListChecks} onClick={openMarking}>
          {words.marking.open}
        </Button>
      )}
      {!isNarrow.value && <DownloadButtons short={squeeze >= 1} />}
    </header>
  );
}
