import { signal } from "@preact/signals";

export interface Toast {
  sentence: string;
  action?: { label: string; run: () => void };
}

export const spoken = signal({ sentence: "", count: 0 });
export const shownToast = signal<Toast | null>(null);

/** Says it to a screen reader only. */
export function announce(sentence: string) {
  spoken.value = { sentence, count: spoken.peek().count + 1 };
}

/** Shows it for a while at the foot of the window, and says it. */
export function toast(sentence: string, action?: Toast["action"]) {
  shownToast.value = { sentence, action };
  announce(sentence);
}
