import { type Signal, signal } from "@preact/signals";
import { whenIdle } from "../engine/session.ts";
import { Thread } from "../engine/thread.ts";

export interface Sample {
  url: string;
  pages: number;
  questions: number;
}

/** Its own, so that a thumbnail neither holds up an edit nor waits for a long count of pages. */
const thread = new Thread();
const samples = new Map<string, Signal<Sample | null>>();

export function urlOfSvg(svg: string): string {
  return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

/** Null until it is drawn, and for good if it cannot be. */
export function sampleOf(yaml: string, cropped: boolean): Signal<Sample | null> {
  const key = `${cropped} ${yaml}`;
  const known = samples.get(key);
  if (known) return known;
  const sample = signal<Sample | null>(null);
  samples.set(key, sample);
  whenIdle(thread, () => thread.call("sample", { yaml, cropped })).then(
    ({ svg, pages, questions }) => {
      sample.value = { url: urlOfSvg(svg), pages, questions };
    },
    (error) => console.warn(error),
  );
  return sample;
}
