import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

function narrowerThan(pixels: number) {
  const query = matchMedia(`(width < ${pixels}px)`);
  const matches = signal(query.matches);
  query.addEventListener("change", () => {
    matches.value = query.matches;
  });
  return matches;
}

/** There is no room for the panel beside the pages. */
export const isNarrow = narrowerThan(960);
export const isPhone = narrowerThan(600);
/** The top bar has no room for another button. */
export const isTight = narrowerThan(1160);

const windowWidth = signal(innerWidth);
addEventListener("resize", () => {
  windowWidth.value = innerWidth;
});

function overflows(bar: HTMLElement) {
  const { left, right } = bar.getBoundingClientRect();
  const padding = Number.parseFloat(getComputedStyle(bar).paddingInlineEnd) - 1;
  const last = bar.lastElementChild?.getBoundingClientRect();
  return last !== undefined && (last.left < left + padding || last.right > right - padding);
}

/**
 * How many steps, up to `most`, a bar must take to shorten itself. Its words are as long as the
 * language and the font make them, so it is measured each time that it is drawn.
 */
export function useSqueeze<Bar extends HTMLElement = HTMLElement>(most: number) {
  const bar = useRef<Bar>(null);
  const [found, setFound] = useState({ width: 0, squeeze: 0 });
  const width = windowWidth.value;
  const squeeze = found.width === width ? found.squeeze : 0;
  useLayoutEffect(() => {
    if (squeeze < most && bar.current && overflows(bar.current)) {
      setFound({ width, squeeze: squeeze + 1 });
    }
  });
  return { bar, squeeze };
}
