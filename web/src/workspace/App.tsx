import { useSignalEffect } from "@preact/signals";
import { Gallery } from "../gallery/Gallery.tsx";
import { current, name } from "../state/draft.ts";
import { Toasts } from "../ui/Toasts.tsx";
import { words } from "../words/index.ts";
import { Dialogs } from "./Dialogs.tsx";
import { Workspace } from "./Workspace.tsx";

export function App() {
  useSignalEffect(() => {
    document.title = current.value ? words.shell.windowTitle(name.value) : words.shell.product;
  });
  return (
    <>
      {current.value ? <Workspace key={current.value} /> : <Gallery />}
      <Dialogs />
      <Toasts />
      <p class="print-advice">{words.shell.printFromButton}</p>
    </>
  );
}
