import { ChevronLeft, ChevronRight } from "lucide-preact";
import { IconButton } from "../ui/index.ts";
import { words } from "../words/index.ts";

/** A list may have 10,000 rows, so only this many are on the page at once. */
export const PAGE_SIZE = 100;

/** The page nearest to `wanted` that exists, and its items. */
export function pageOf<Item>(items: Item[], wanted: number) {
  const page = Math.max(0, Math.min(wanted, Math.ceil(items.length / PAGE_SIZE) - 1));
  return { page, shown: items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE) };
}

export function Pager(props: { page: number; total: number; onChange: (page: number) => void }) {
  const { page, total, onChange } = props;
  if (total <= PAGE_SIZE) return null;
  const last = Math.min(total, (page + 1) * PAGE_SIZE);
  return (
    <div class="class-pager">
      <IconButton
        icon={ChevronLeft}
        label={words.class.earlier}
        aria-disabled={page === 0}
        onClick={() => page > 0 && onChange(page - 1)}
      />
      <span class="soft" aria-live="polite">
        {words.class.span(page * PAGE_SIZE + 1, last, total)}
      </span>
      <IconButton
        icon={ChevronRight}
        label={words.class.later}
        aria-disabled={last === total}
        onClick={() => last < total && onChange(page + 1)}
      />
    </div>
  );
}
