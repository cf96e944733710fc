import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { LeadingNotice, withOneFont } from "../pages/Notices.tsx";
import { current } from "../state/draft.ts";
import { told } from "../state/view.ts";
import { Dialog } from "../ui/index.ts";
import "./Dialogs.css";

const MOST_PROBLEMS = 5;

const opened = signal<VNode | null>(null);

function close() {
  opened.value = null;
}

function dismiss() {
  told.value = null;
}

current.subscribe(close);

export function openDialog(draw: (onClose: () => void) => VNode) {
  opened.value = draw(close);
}

/** The dialog that the teacher opened, and over it whatever they must be told. */
export function Dialogs() {
  // Every button here leads to the worksheet, which the dialogs would hide.
  const onClick = (event: Event) => {
    if (!(event.target as Element).closest("button")) return;
    dismiss();
    close();
  };
  return (
    <>
      {opened.value}
      {told.value && (
        <Dialog title={told.value.title} size="narrow" onClose={dismiss}>
          <div class="stack" role="none" onClick={onClick}>
            <p>{told.value.sentence}</p>
            {withOneFont(told.value.problems)
              .slice(0, MOST_PROBLEMS)
              .map((problem, index) => (
                <LeadingNotice key={index} problem={problem} />
              ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
