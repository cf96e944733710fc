import { useSignalEffect } from "@preact/signals";
import { ArrowLeft, Check, Download, FileUp, Trash2, TriangleAlert } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { name } from "../state/draft.ts";
import { FORMAT } from "../storage/marking.ts";
import { Button, IconButton, Menu, type MenuItem, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { Working } from "../workspace/Working.tsx";
import { isNarrow, isPhone, useSqueeze } from "../workspace/width.ts";
import { askForAnswers, dismissRemarks, download, REPORTS } from "./files.ts";
import { failure, isCurrent, judged, openScript, rejudge } from "./judged.ts";
import { closeMarking, kept, marking, scripts } from "./kept.ts";
import { MarkNotices } from "./MarkNotices.tsx";
import { PupilList } from "./PupilList.tsx";
import { clear } from "./pupils.ts";
import { ScriptForm } from "./ScriptForm.tsx";
import "./MarkScreen.css";

function Status() {
  const status = kept.value?.status.value ?? "saved";
  const isShown = marking.value || status === "failed";
  return (
    <p class="save-status soft" data-status={status}>
      {isShown && status === "saved" && <Check size={16} aria-hidden="true" />}
      {status === "failed" && <TriangleAlert size={16} aria-hidden="true" />}
      {isShown && (
        <span class={isNarrow.value ? "visually-hidden" : ""}>{words.shell.status[status]}</span>
      )}
    </p>
  );
}

function downloads(): MenuItem[] {
  const item = (wanted: keyof typeof words.marking.downloads, disabled = false) => ({
    label: words.marking.downloads[wanted],
    disabled,
    onSelect: () => download(wanted),
  });
  return [
    ...(["all", ...REPORTS] as const).map((wanted) => item(wanted, scripts.value.length === 0)),
    { ...item("grid"), startsGroup: true },
    item("markbook"),
  ];
}

/** Where there is no room, its icon stands alone. */
function Action({
  label,
  isShort,
  ...rest
}: Parameters<typeof IconButton>[0] & { isShort: boolean }) {
  if (isShort) return <IconButton label={label} {...rest} />;
  return (
    <Button look="quiet" {...rest}>
      {label}
    </Button>
  );
}

function Bar() {
  const clearAll = () => {
    if (!marking.peek()) return;
    dismissRemarks();
    clear();
  };
  const { bar, squeeze } = useSqueeze(1);
  const isShort = isPhone.value || squeeze > 0;
  return (
    <header class="top-bar" ref={bar}>
      <Action
        isShort={isShort}
        icon={ArrowLeft}
        label={words.marking.back}
        onClick={closeMarking}
      />
      <h1 class="mark-title" tabIndex={-1}>
        {words.marking.title(name.value || words.shell.untitled)}
      </h1>
      <Status />
      <Action
        isShort={isShort}
        icon={FileUp}
        label={words.marking.openFile}
        onClick={askForAnswers}
      />
      <Menu
        label={words.marking.download}
        icon={Download}
        showsLabel={!isShort}
        items={downloads()}
      />
      <Action
        isShort={isShort}
        icon={Trash2}
        label={words.marking.clear}
        aria-disabled={!marking.value}
        onClick={clearAll}
      />
    </header>
  );
}

function Start() {
  return (
    <section class="mark-start stack" aria-label={words.marking.howTo}>
      <h2>{words.marking.howTo}</h2>
      <p>{words.marking.byKeyboard}</p>
      <p>{words.marking.byFile}</p>
      <p class="soft">{words.marking.privacy}</p>
    </section>
  );
}

export function MarkScreen() {
  useSignalEffect(rejudge);
  // The button that led here has gone, and would take the keyboard's place with it.
  useLayoutEffect(() => document.querySelector("h1")?.focus(), []);
  const script = openScript.value;
  if ((marking.value?.format ?? FORMAT) > FORMAT) {
    return (
      <main class="mark-start">
        <h1 class="visually-hidden" tabIndex={-1}>
          {words.marking.title(name.value)}
        </h1>
        <Notice tone="error" actions={<Button onClick={closeMarking}>{words.marking.back}</Button>}>
          {words.marking.savedByNewer}
        </Notice>
      </main>
    );
  }
  return (
    <div class="workspace marking" data-open={script !== null}>
      <Bar />
      <main class="mark-main" aria-busy={!isCurrent.value && !failure.value}>
        <MarkNotices />
        <div class="workspace-body">
          {judged.value && <PupilList />}
          {judged.value && (script ? <ScriptForm key={script.key} script={script} /> : <Start />)}
          <Working />
        </div>
      </main>
    </div>
  );
}
