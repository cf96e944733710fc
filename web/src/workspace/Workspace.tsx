import { useLayoutEffect } from "preact/hooks";
import { DownloadButtons } from "../downloads/DownloadButtons.tsx";
import { Pages } from "../pages/Pages.tsx";
import { saveToDisk } from "../state/disk.ts";
import { current, draft, setClass } from "../state/draft.ts";
import { shown } from "../state/preview.ts";
import { showPanel, side } from "../state/view.ts";
import { Button, Notice, Segmented } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { SidePanel } from "./SidePanel.tsx";
import { TopBar } from "./TopBar.tsx";
import { Working } from "./Working.tsx";
import { isNarrow, isPhone, useSqueeze } from "./width.ts";
import "./Workspace.css";

function StorageNotice() {
  const failure = current.value?.failure.value;
  if (!failure) return null;
  return (
    <div class="storage-notice" role="alert">
      <Notice tone="warning" actions={<Button onClick={saveToDisk}>{words.shell.saveFile}</Button>}>
        {words.shell.storage[failure]}
      </Notice>
    </div>
  );
}

/** Without it, the teacher would print a key for a sheet that no pupil has. */
function ClassNotice() {
  const { missesClassList, classList } = draft.value;
  if (!missesClassList || classList) return null;
  const actions = (
    <>
      <Button onClick={() => showPanel("class")}>{words.shell.addClassAgain}</Button>
      <Button look="quiet" onClick={() => setClass({ classList: null })}>
        {words.shell.goOnWithout}
      </Button>
    </>
  );
  return (
    <div class="storage-notice" role="alert">
      <Notice tone="warning" actions={actions}>
        {words.shell.classNotKept}
      </Notice>
    </div>
  );
}

function BottomBar() {
  const { bar, squeeze } = useSqueeze(3);
  const count = squeeze < 2 && shown.value?.count;
  return (
    <footer class="bottom-bar" ref={bar} data-tight={squeeze >= 3 || undefined}>
      <Segmented
        label={words.shell.sides}
        options={[
          { value: "edit" as const, label: words.shell.edit },
          {
            value: "pages" as const,
            label: count ? words.shell.seePages(count) : words.shell.pagesRegion,
          },
        ]}
        value={side.value}
        onChange={(value) => {
          side.value = value;
        }}
      />
      <DownloadButtons short={isPhone.value || squeeze >= 1} />
    </footer>
  );
}

export function Workspace() {
  // The button that led here has gone, and would take the keyboard's place with it.
  useLayoutEffect(() => document.querySelector("h1")?.focus(), []);
  return (
    <div class="workspace" data-side={isNarrow.value ? side.value : "both"}>
      <TopBar />
      <StorageNotice />
      <ClassNotice />
      <main class="workspace-body">
        <SidePanel />
        <Pages />
        <Working />
      </main>
      {isNarrow.value && <BottomBar />}
    </div>
  );
}
