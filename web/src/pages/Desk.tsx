// The scrolling pile of pages. Only those in view exist, so a key of any length scrolls alike.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { answersAreCurrent, selected } from "../state/index.ts";
import { pageOf, type Shown, wantedPages } from "../state/preview.ts";
import { words } from "../words/index.ts";
import { Paper } from "./Paper.tsx";

/** In pixels. At the widest, A4 is its true size. */
const WIDEST = 794;

export function Desk({ shown, zoom }: { shown: Shown; zoom: number }) {
  const desk = useRef<HTMLElement>(null);
  const [room, setRoom] = useState(0);
  const gap = room < 600 ? 12 : 24;
  const width = Math.round(Math.max(100, Math.min(room - 2 * gap, WIDEST)) * zoom);
  const scale = width / shown.summary.paper.width;
  const height = Math.round(shown.summary.paper.height * scale);
  const pitch = height + gap;

  const look = () => {
    if (!desk.current?.clientHeight || room === 0) return;
    const { scrollTop, clientHeight } = desk.current;
    const first = Math.max(0, Math.floor(scrollTop / pitch));
    const last = Math.max(first, Math.floor((scrollTop + clientHeight - gap) / pitch));
    const wanted = Array.from({ length: last - first + 1 }, (_, step) => first + step);
    if (wanted.join() !== wantedPages.peek().join()) wantedPages.value = wanted;
  };

  useLayoutEffect(() => {
    const element = desk.current as HTMLElement;
    const measure = () => element.clientWidth > 0 && setRoom(element.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  // Zooming keeps the same place on the page at the top.
  const lastPitch = useRef(pitch);
  useLayoutEffect(() => {
    if (desk.current) desk.current.scrollTop *= pitch / lastPitch.current;
    lastPitch.current = pitch;
  }, [pitch]);

  const { part, sheet } = shown.view;
  const isWhole = sheet === null && shown.summary.sheets.length > 1;
  useLayoutEffect(() => desk.current?.scrollTo({ top: 0 }), [part, isWhole]);
  useLayoutEffect(look);

  // A new entry has no place until the pages catch up. After that the teacher may scroll away.
  const [entry, isCurrent] = [selected.value, answersAreCurrent.value];
  const target = `${entry} ${part} ${isWhole}`;
  const reached = useRef("");
  useLayoutEffect(() => {
    if (reached.current === target || !isCurrent || room === 0) return;
    reached.current = target;
    if (entry === null || isWhole) return;
    const scroll = (found: Awaited<ReturnType<typeof pageOf>>) => {
      if (!found || !desk.current || reached.current !== target) return;
      const { scrollTop, clientHeight } = desk.current;
      const top = gap + found.index * pitch + found.region.top * scale;
      const size = Math.min(found.region.height * scale, clientHeight - 2 * gap);
      if (top >= scrollTop && top + size <= scrollTop + clientHeight) return;
      desk.current.scrollTo({ top: top - Math.max(gap, (clientHeight - size) / 3) });
    };
    // If the work is cancelled, the pages stay where they are.
    pageOf(entry, shown).then(scroll, () => {});
  });

  const indexes = new Set([...wantedPages.value, ...shown.pages.keys()]);
  return (
    <section
      class="desk"
      ref={desk}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-label={words.shell.pagesInView}
      onScroll={look}
    >
      <div
        class="pile"
        style={{ width: `${width + 2 * gap}px`, height: `${shown.count * pitch + gap}px` }}
      >
        {[...indexes]
          .filter((index) => index < shown.count)
          .sort((one, other) => one - other)
          .map((index) => {
            const page = shown.pages.get(index);
            const place = {
              top: `${gap + index * pitch}px`,
              width: `${width}px`,
              height: `${height}px`,
            };
            return (
              <div key={index} class="page" style={place}>
                {page && <Paper page={page} index={index} shown={shown} />}
              </div>
            );
          })}
      </div>
    </section>
  );
}
