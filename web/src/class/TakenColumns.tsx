import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { letterOf, type Role } from "./roles.ts";

interface Props {
  columns: Role[];
  /** What the table scrolls in. */
  scroller: { readonly current: HTMLElement | null };
}

/** When the table is too wide to see whole, this says which columns were taken, and leads to each. */
export function TakenColumns({ columns, scroller }: Props) {
  const [isWide, setWide] = useState(false);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box?.firstElementChild) return;
    const observer = new ResizeObserver(() => setWide(box.scrollWidth > box.clientWidth));
    observer.observe(box);
    observer.observe(box.firstElementChild);
    return () => observer.disconnect();
  }, []);
  const goTo = (column: number) => {
    const select = scroller.current?.querySelectorAll<HTMLElement>("thead select")[column];
    select?.scrollIntoView({ block: "nearest", inline: "center" });
    select?.focus({ preventScroll: true });
  };
  if (!isWide) return null;
  return (
    <div class="class-taken">
      {columns.map(
        (role, column) =>
          role !== "none" && (
            <Button key={role} look="quiet" onClick={() => goTo(column)}>
              {words.class.taken(words.class.roles[role], letterOf(column))}
            </Button>
          ),
      )}
    </div>
  );
}
