// The language of a worksheet, and the teacher's own texts in it.

import { text } from "../engine/local.ts";
import type { Edit, Outline, Value } from "../engine/protocol.ts";
import { isSameLanguage } from "../words/tags.ts";

const USUAL_LANGUAGE = "en-GB";

export function languageOf(outline: Outline | null): string {
  const value = outline?.fields.find(({ key }) => key === "language")?.value;
  return value?.type === "word" ? value.word : USUAL_LANGUAGE;
}

/** A spec that names no language, set to this one and then edited further. */
export function withLanguage(yaml: string, word: string, edits: Edit[] = []): string {
  if (isSameLanguage(word, USUAL_LANGUAGE)) return yaml;
  const set: Edit = { op: "set", entry: null, key: "language", value: { type: "word", word } };
  return text("edit", { yaml, edits: [set, ...edits] });
}

/** The tag that serves a reader of this language: its very own, or else another region's. */
export function tagFor(language: string, tags: string[]): string | undefined {
  const isExact = (tag: string) => tag.toLowerCase() === language.toLowerCase();
  return tags.find(isExact) ?? tags.find((tag) => isSameLanguage(tag, language));
}

/** What a reader of this language gets. */
export function inLanguage(value: Value | null | undefined, language: string): Value | null {
  if (value?.type !== "translated") return value ?? null;
  const tag = tagFor(
    language,
    value.texts.map((its) => its.language),
  );
  return (value.texts.find((its) => its.language === tag) ?? value.texts[0])?.value ?? null;
}

export function titleOf(outline: Outline | null): Value | null {
  return outline?.fields.find(({ key }) => key === "title")?.value ?? null;
}
