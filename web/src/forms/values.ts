// Making, comparing and wording the values of settings.

import type { Move, Value } from "../engine/protocol.ts";
import { pegName } from "../pegs/names.ts";
import { ends } from "../pegs/position.ts";
import { catalogue, sheetLanguage } from "../state/index.ts";
import { inLanguage } from "../state/texts.ts";
import { isolated } from "../words/grammar.ts";
import { words } from "../words/index.ts";
import { ownName } from "../words/tags.ts";

export const RANDOM: Value = { type: "word", word: "random" };

export function exactly(number: number | bigint | string): Value {
  return { type: "number", low: String(number), high: String(number) };
}

export function isRandomWord(value: Value | null | undefined): boolean {
  return value?.type === "word" && value.word === "random";
}

/** Whether any of it is left to chance. */
export function isDrawn(value: Value | null | undefined): boolean {
  if (value?.type === "list") return value.items.some(isDrawn);
  return isRandomWord(value) || (value?.type === "number" && value.low !== value.high);
}

export function itemsOf(value: Value | null | undefined): Value[] {
  if (!value) return [];
  return value.type === "list" ? value.items : [value];
}

export function isSame(one: Value | null | undefined, other: Value | null | undefined): boolean {
  const sorted = (value: object) => Object.entries(value).sort();
  const written = (value: Value | null | undefined) => JSON.stringify(itemsOf(value).map(sorted));
  return written(one) === written(other);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function nameOf(word: string): string {
  if (catalogue.languages.includes(word)) return ownName(word);
  const names: Record<string, string> = words.forms.names;
  const name = Object.hasOwn(names, word) ? names[word] : undefined;
  return name ?? capitalised(word.replaceAll(/[-_]/g, " "));
}

export function moveName(move: Move): string {
  const names = ends(move).map(pegName);
  const join = (pegs: string[]) => pegs.join("\u00a0→\u00a0");
  // Among Arabic, pegs that are not named in Latin letters would change places round the arrow.
  const isLatin = names.every((name) => /^[A-Z]/i.test(name));
  return isLatin ? join(names) : `\u2066${join(names.map(isolated))}\u2069`;
}

/** In a few words. */
export function described(value: Value): string {
  switch (value.type) {
    case "text":
      return value.text;
    case "flag":
      return value.on ? words.forms.yes : words.forms.no;
    case "word":
      return nameOf(value.word);
    case "number":
      return value.low === value.high ? value.low : words.forms.between(value.low, value.high);
    case "tower":
      return pegName(value.peg);
    case "position":
      return new Set(value.pegs).size === 1 ? pegName(value.pegs[0] ?? "") : words.forms.spreadOut;
    case "moves":
      return value.moves.length > 3
        ? words.forms.moveCount(value.moves.length)
        : words.forms.several(value.moves.map(moveName));
    case "list":
      return words.forms.several(value.items.map(described));
    case "translated": {
      const own = inLanguage(value, sheetLanguage.value);
      return own ? described(own) : "";
    }
  }
}
