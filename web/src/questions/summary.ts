// What a closed card says.

import { isMathematical, sortOf } from "../forms/game/keys.ts";
import { plain } from "../forms/markdown.ts";
import { described } from "../forms/values.ts";
import { words } from "../words/index.ts";
import { type Item, letterOf } from "./rows.ts";

export function labelOf({ sort }: Item): string {
  return sort?.label ?? words.forms.unknownSort;
}

/** As printed, such as "3" or "3–5". */
export function numbersOf({ answers }: Item): string | null {
  const [first, last] = [answers?.[0], answers?.at(-1)];
  return first && last ? words.forms.numbers(first.number, last.number) : null;
}

/** Tells it from others of its sort. */
export function nameOf(row: Item): string {
  const numbers = numbersOf(row);
  return numbers ? words.forms.questionName(numbers, labelOf(row)) : labelOf(row);
}

/** The teacher's own words, and the settings that matter most. */
export function settingsOf({ entry, sort }: Item): string[] {
  const parts = (sort?.keys ?? []).flatMap((key) => {
    const field = entry.fields.find((its) => its.key === key.name);
    if (!field || field.value?.type === "flag" || !(key.common || isMathematical(key))) return [];
    const value = field.value ? described(field.value) : field.typed;
    const isWords = key.control.type === "line" || key.control.type === "prose";
    return [isWords ? plain(value) : words.forms.setting(key.label, plain(value))];
  });
  const kinds = entry.parts.map((part, at) =>
    words.forms.lettered(letterOf(at), sortOf(part)?.label ?? words.forms.unknownSort),
  );
  return [...parts, ...kinds].filter(Boolean);
}
