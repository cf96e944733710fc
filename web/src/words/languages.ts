// The languages of the controls. Each has a folder, which must hold all that `en` does.

import { ar } from "./ar/index.ts";
import { de } from "./de/index.ts";
import { en } from "./en/index.ts";
import { es } from "./es/index.ts";
import { fr } from "./fr/index.ts";
import { pl } from "./pl/index.ts";
import { primary } from "./tags.ts";
import { uk } from "./uk/index.ts";

export const ALL_WORDS = { en, es, fr, de, pl, uk, ar };

export type Tag = keyof typeof ALL_WORDS;

export function isTag(tag: string): tag is Tag {
  return Object.hasOwn(ALL_WORDS, tag);
}

export const TAGS = Object.keys(ALL_WORDS).filter(isTag);

/** As in the menu of the controls' own languages. Any other comes last. */
export function inMenuOrder(tags: string[]): string[] {
  const rank = (tag: string) => {
    const own = primary(tag);
    return isTag(own) ? TAGS.indexOf(own) : TAGS.length;
  };
  return tags.toSorted((one, other) => rank(one) - rank(other) || one.localeCompare(other));
}
