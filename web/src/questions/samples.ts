// What a new entry starts with, in the worksheet's language.

import type { Edit, Sort } from "../engine/protocol.ts";
import { withLanguage } from "../state/texts.ts";
import { outlineOf } from "../state/worksheet.ts";
import { fromEngine } from "../words/index.ts";

/** Puts the sample words of the entry that was inserted at `entry` into this language. */
export function rewording(sort: Sort, language: string, entry: number, within?: number): Edit[] {
  const fields = outlineOf(sort.sample)?.entries[0]?.fields ?? [];
  return fields.flatMap(({ key, value }): Edit[] => {
    const isWords = sort.keys.some((its) => its.name === key && its.isTranslatable);
    if (!isWords || value?.type !== "text") return [];
    const text = fromEngine(value.text, language);
    return [{ op: "set", within, entry, key, value: { type: "text", text } }];
  });
}

export function sampleIn(sort: Sort, language: string): string {
  return withLanguage(sort.sample, language, rewording(sort, language, 0));
}
