// Dragging a card by its handle. It moves the elements itself, so a long list is not redrawn.

/** Within this many pixels of the panel's edge, the list scrolls. */
const EDGE = 64;
/** Pixels a millisecond, at the very edge. */
const SPEED = 0.9;
/** A press that travels fewer pixels than this moves nothing. */
const SLOP = 4;

function scrollerOf(element: HTMLElement): Element {
  for (let its = element.parentElement; its; its = its.parentElement) {
    if (/auto|scroll/.test(getComputedStyle(its).overflowY)) return its;
  }
  return document.documentElement;
}

export function dragCard(press: PointerEvent, card: HTMLElement, onDrop: (to: number) => void) {
  const cards = [...(card.parentElement?.children ?? [])] as HTMLElement[];
  const scroller = scrollerOf(card);
  const from = cards.indexOf(card);
  const boxes = cards.map((its) => its.getBoundingClientRect());
  const [own, first, last] = [boxes[from], boxes[0], boxes.at(-1)];
  if (press.button !== 0 || !own || !first || !last) return;
  const room = own.height + Number.parseFloat(getComputedStyle(card.parentElement ?? card).rowGap);
  const firstScroll = scroller.scrollTop;
  const listening = new AbortController();
  let [y, to, frame, then] = [press.clientY, from, 0, 0];

  const place = () => {
    const travel = y - press.clientY + scroller.scrollTop - firstScroll;
    const pointer = press.clientY + travel;
    to = boxes.filter((box, at) => at !== from && box.top + box.height / 2 < pointer).length;
    const offset = Math.max(first.top - own.top, Math.min(travel, last.bottom - own.bottom));
    cards.forEach((its, at) => {
      const aside = at > from && at <= to ? -room : at < from && at >= to ? room : 0;
      its.style.translate = at === from ? `0 ${offset}px` : aside ? `0 ${aside}px` : "";
    });
  };
  const tick = (now: number) => {
    const { top, bottom } = scroller.getBoundingClientRect();
    const depth =
      Math.max(0, y - Math.min(bottom, innerHeight) + EDGE) - Math.max(0, top + 2 * EDGE - y);
    const step = Math.max(-1, Math.min(1, depth / EDGE)) * SPEED * Math.min(now - then, 50);
    scroller.scrollTop += step;
    then = now;
    place();
    frame = requestAnimationFrame(tick);
  };
  const end = (isDropped: boolean) => {
    if (frame) place();
    listening.abort();
    cancelAnimationFrame(frame);
    delete card.dataset.dragged;
    for (const its of cards) its.style.translate = "";
    if (isDropped) onDrop(to);
  };
  const onMove = (event: PointerEvent) => {
    y = event.clientY;
    if (frame || Math.abs(y - press.clientY) < SLOP) return;
    card.dataset.dragged = "";
    frame = requestAnimationFrame(tick);
  };

  (press.currentTarget as Element).setPointerCapture(press.pointerId);
  const options = { signal: listening.signal };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", () => end(true), options);
  addEventListener("pointercancel", () => end(false), options);
  addEventListener("keydown", (event) => event.key === "Escape" && end(false), options);
}
