// Puts the engine's messages, which speak of the text, into the words of the forms.

import type { Entry, Key, Problem } from "../engine/protocol.ts";
import { pegName } from "../pegs/names.ts";
import { answers, catalogue, outline, yaml } from "../state/index.ts";
import { diagnostics } from "../words/diagnostics.ts";
import { isolated } from "../words/grammar.ts";
import { words } from "../words/index.ts";
import { capitalised, moveName, nameOf } from "./values.ts";

/** Its own form's keys come first, since `marks` is one thing there and another for the sheet. */
function keysNear({ entry, part }: Problem): Key[] {
  const written = outline.peek()?.entries[entry ?? -1];
  const id = (written?.parts[part ?? -1] ?? written)?.sort;
  const own = catalogue.sorts.find((sort) => sort.id === id)?.keys ?? [];
  return [...own, ...catalogue.keys, ...catalogue.sorts.flatMap((sort) => sort.keys)];
}

function valueName(typed: string): string {
  if (/^[A-F]>[A-F]$/.test(typed)) return moveName(typed);
  const [, low, high] = /^(\d+)\.\.(\d+)$/.exec(typed) ?? [];
  return low && high ? diagnostics.between(low, high) : typed;
}

function quotation(code: string, keys: Key[]): string {
  const [, name = code, value] = /^(\w+): (.+)$/.exec(code) ?? [];
  const sort = catalogue.sorts.find((its) => its.id === `${name}:${value}`);
  const label = keys.find((key) => key.name === name)?.label;
  if (sort || !label) return sort?.label ?? valueName(code);
  if (value === undefined) return label;
  return words.forms.setting(label, /^[a-z]/.test(value) ? nameOf(value) : valueName(value));
}

/** A label is in the language of the controls, which may run the other way. */
function quoted(text: string): string {
  return diagnostics.quoted(/\p{Script=Arabic}/u.test(text) ? isolated(text) : text);
}

/** The questions on these lines of the text, by the numbers that they have on the sheet. */
function questionsOn(lines: string): string {
  const rows = yaml.peek().split("\n");
  const numbers = (lines.match(/\d+/g) ?? []).flatMap((line) => {
    const end = rows.slice(0, Number(line)).join("\n").length;
    const lastBegun = (entries: Entry[] = []) => entries.findLastIndex((it) => it.range[0] <= end);
    const entries = outline.peek()?.entries;
    const entry = lastBegun(entries);
    const part = Math.max(0, lastBegun(entries?.[entry]?.parts));
    const answer = answers.value.filter((its) => its.entry === entry)[part];
    return answer ? [words.forms.label(answer)] : [];
  });
  return numbers.length > 0 ? diagnostics.questionsNumbered(numbers) : diagnostics.otherQuestion;
}

function sentence(text: string, keys: Key[]): string {
  const plain = diagnostics.rephrasings
    .reduce((so, [phrase, instead]) => so.replace(phrase, instead), text)
    .replaceAll(diagnostics.questionsOnLines, (_, lines: string) => questionsOn(lines))
    .replaceAll(/`([^`]*)`/g, (_, code: string) => quoted(quotation(code, keys)))
    .replaceAll(diagnostics.pegLetter, pegName)
    .replaceAll(/\b[A-F]>[A-F]\b/g, moveName)
    .replaceAll(/\b\d+\.\.\d+\b/g, valueName);
  return capitalised(/[.?!]$/.test(plain) ? plain : `${plain}.`);
}

export function worded(problem: Problem): { message: string; hint: string | null } {
  const { message, hint } = problem;
  const keys = keysNear(problem);
  const isUseful = hint !== null && !diagnostics.typingHints.some((sign) => sign.test(hint));
  return { message: sentence(message, keys), hint: isUseful ? sentence(hint, keys) : null };
}
