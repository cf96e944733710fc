// Leads from a problem to the control that puts it right.

import { batch } from "@preact/signals";
import type { Problem } from "../engine/protocol.ts";
import { outline, selected } from "./draft.ts";
import { type Panel, revealed, selectedPart, showPanel } from "./view.ts";

export const PANEL_ID = "panel";

/** Whether the class list's table is where it is put right. */
export function isAboutList({ row, remedy }: Problem) {
  return row !== null || remedy === "columns" || remedy === "rows" || remedy === "tab";
}

/** Null if nothing in any panel is at fault. */
export function panelOf(problem: Problem): Panel | null {
  const { entry, key, remedy, range } = problem;
  if (isAboutList(problem) || remedy?.startsWith("group")) return "class";
  if (!outline.value) return "text";
  if (entry !== null) return "questions";
  if (key !== null) return key === "versions" ? "class" : "sheet";
  return range ? "text" : null;
}

/** At a mistake, or else at the box for a missing translation. */
function focusMistake({ key, languages }: Problem) {
  const wanted =
    languages.length > 0
      ? `[data-key="${key}"] [data-lacking] :is(input, textarea)`
      : '[aria-invalid="true"]';
  const control = document.querySelector<HTMLElement>(`#${PANEL_ID} ${wanted}`);
  for (
    let fold = control?.closest("details");
    fold;
    fold = fold.parentElement?.closest("details")
  ) {
    fold.open = true;
  }
  control?.scrollIntoView({ block: "center" });
  (control ?? document.getElementById(PANEL_ID))?.focus({ preventScroll: true });
}

export function reveal(problem: Problem) {
  const panel = panelOf(problem);
  if (!panel) return;
  const isForm = panel === "questions" || panel === "sheet";
  batch(() => {
    const { entry, part } = problem;
    if (panel === "questions") selected.value = entry;
    selectedPart.value = entry === null || part === null ? null : { entry, index: part };
    showPanel(panel);
    revealed.value = isForm ? null : problem;
  });
  if (isForm) requestAnimationFrame(() => focusMistake(problem));
}
