import { ZoomIn, ZoomOut } from "lucide-preact";
import { useState } from "preact/hooks";
import { part } from "../state/index.ts";
import { isPending, type Shown, shown, verdict } from "../state/preview.ts";
import { totalPages } from "../state/total.ts";
import { IconButton, Segmented } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { Desk } from "./Desk.tsx";
import { Notices } from "./Notices.tsx";
import { Stepper } from "./Stepper.tsx";
import "./Pages.css";

const ZOOMS = [0.35, 0.5, 0.75, 1, 1.25, 1.5, 2, 3];

function countOf({ count, view }: Shown): string {
  const total = view.sheet === null ? null : totalPages.value;
  return total === null ? words.shell.pages(count) : words.shell.pagesOfTotal(count, total);
}

export function Pages() {
  const [zoom, setZoom] = useState(1);
  const [smaller, larger] = [-1, 1].map((step) => ZOOMS[ZOOMS.indexOf(zoom) + step]);
  const drawn = shown.value;
  const isStale = verdict.value !== null && verdict.value.state !== "good";
  const parts = (["worksheet", "key"] as const).map((value) => ({
    value,
    label: words.shell.parts[value],
  }));
  return (
    <section
      class="pages"
      aria-label={words.shell.pagesRegion}
      data-state={isPending.value ? "pending" : isStale ? "stale" : "current"}
    >
      <div class="pages-bar">
        <Segmented
          label={words.shell.partInView}
          options={parts}
          value={part.value}
          onChange={(value) => {
            part.value = value;
          }}
        />
        {drawn && drawn.summary.sheets.length > 1 && <Stepper summary={drawn.summary} />}
        <p class="page-count">{drawn && countOf(drawn)}</p>
        <div class="zoom">
          <IconButton
            icon={ZoomOut}
            label={words.shell.zoomOut}
            aria-disabled={!smaller}
            onClick={() => setZoom(smaller ?? zoom)}
          />
          <IconButton
            icon={ZoomIn}
            label={words.shell.zoomIn}
            aria-disabled={!larger}
            onClick={() => setZoom(larger ?? zoom)}
          />
        </div>
      </div>
      <div class="pages-body" data-stale={isStale || undefined}>
        <Notices />
        {drawn ? (
          <Desk shown={drawn} zoom={zoom} />
        ) : (
          <p class="no-pages">{isStale ? words.shell.noPages : words.shell.drawing}</p>
        )}
      </div>
    </section>
  );
}
