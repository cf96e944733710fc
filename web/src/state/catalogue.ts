// The engine's catalogue, in the language of the controls.

import { computed } from "@preact/signals";
import { engineCatalogue } from "../engine/local.ts";
import type { Key } from "../engine/protocol.ts";
import { fromEngine } from "../words/index.ts";
import { inMenuOrder } from "../words/languages.ts";

function worded(key: Key): Key {
  return { ...key, label: fromEngine(key.label), help: key.help && fromEngine(key.help) };
}

const keys = computed(() => engineCatalogue.keys.map(worded));
const sorts = computed(() =>
  engineCatalogue.sorts.map((sort) => ({
    ...sort,
    label: fromEngine(sort.label),
    about: fromEngine(sort.about),
    keys: sort.keys.map(worded),
  })),
);

export const catalogue = {
  get keys() {
    return keys.value;
  },
  get sorts() {
    return sorts.value;
  },
  get ways() {
    return engineCatalogue.ways;
  },
  /** The tags of those that a sheet can be made in. */
  get languages() {
    const control = engineCatalogue.keys.find((key) => key.name === "language")?.control;
    return inMenuOrder(control?.type === "word" ? control.words : []);
  },
};
