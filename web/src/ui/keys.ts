/** Where an arrow key, Home or End leads among `count` choices. Null for any other key. */
export function stepOf(event: KeyboardEvent, from: number, count: number): number | null {
  const forward = getComputedStyle(event.target as Element).direction === "rtl" ? -1 : 1;
  const places: Record<string, number> = {
    ArrowDown: from + 1,
    ArrowUp: from - 1,
    ArrowRight: from + forward,
    ArrowLeft: from - forward,
    Home: 0,
    End: count - 1,
  };
  const place = places[event.key];
  return place === undefined ? null : (place + count) % count;
}
