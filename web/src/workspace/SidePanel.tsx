import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { ClassPanel } from "../class/index.ts";
import { SheetSettings } from "../forms/index.ts";
import { Questions } from "../questions/index.ts";
import { isError, problems } from "../state/preview.ts";
import { PANEL_ID, panelOf } from "../state/reveal.ts";
import { type Panel, panel, showPanel } from "../state/view.ts";
import { TextView } from "../text/index.ts";
import { Button, Notice, Tabs } from "../ui/index.ts";
import { words } from "../words/index.ts";

const PANELS = { questions: Questions, sheet: SheetSettings, class: ClassPanel, text: TextView };

/** A fault in one panel must leave the others, and the teacher's work, within reach. */
function Guard({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary((error) => console.error(error));
  if (!error) return children;
  return (
    <Notice tone="error" actions={<Button onClick={reset}>{words.shell.tryAgain}</Button>}>
      {words.shell.panelCrashed}
    </Notice>
  );
}

function TabLabel({ of }: { of: Panel }) {
  const hasMistake = problems.value.some((problem) => isError(problem) && panelOf(problem) === of);
  return (
    <>
      {words.shell.panels[of]}
      {hasMistake && <span class="mistake-dot" role="img" aria-label={words.shell.hasMistake} />}
    </>
  );
}

export function SidePanel() {
  const Shown = PANELS[panel.value];
  const tabs = (Object.keys(PANELS) as Panel[]).map((value) => ({
    value,
    label: <TabLabel of={value} />,
  }));
  return (
    <section class="side-panel" aria-label={words.shell.edit}>
      <Tabs
        label={words.shell.edit}
        panel={PANEL_ID}
        tabs={tabs}
        value={panel.value}
        onChange={showPanel}
      />
      <div
        key={panel.value}
        id={PANEL_ID}
        class="side-panel-body"
        role="tabpanel"
        tabIndex={-1}
        aria-labelledby={`${PANEL_ID}-${panel.value}`}
      >
        <Guard>
          <Shown />
        </Guard>
      </div>
    </section>
  );
}
