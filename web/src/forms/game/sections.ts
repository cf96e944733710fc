// How the settings of the whole sheet are grouped.

import type { Key } from "../../engine/protocol.ts";
import { words } from "../../words/index.ts";

const SECTIONS = [
  { heading: "page", names: ["paper", "text_size", "pages", "columns", "margins"] },
  { heading: "printed", names: ["marks", "show_rules", "name_line", "fields"] },
  {
    heading: "look",
    names: ["logo", "header", "footer", "body_font", "colour", "peg_names"],
  },
] as const;

/** A key that is in none of them goes first if it is common, and is otherwise folded away. */
export function sectionsOf(keys: Key[]): { heading: string; keys: Key[] }[] {
  return SECTIONS.map(({ heading, names }) => ({
    heading: words.forms.sections[heading],
    keys: names.flatMap((name) => keys.filter((key) => key.name === name)),
  }));
}
