// Puts the engine's messages, which speak of the text, into the words of the forms.

import type { Key, Problem } from "../engine/protocol.ts";
import { answers, catalogue, outline, yaml } from "../state/index.ts";
import { words } from "../words/index.ts";
import { capitalised, moveName, nameOf } from "./values.ts";

/** Its own form's keys come first, since `marks` is one thing there and another for the sheet. */
function keysNear({ entry }: Problem): Key[] {
  const id = entry === null ? null : outline.peek()?.entries[entry]?.sort;
  const own = catalogue.sorts.find((sort) => sort.id === id)?.keys ?? [];
  return [...own, ...catalogue.keys, ...catalogue.sorts.flatMap((sort) => sort.keys)];
}

function valueName(typed: string): string {
  if (/^[A-F]>[A-F]$/.test(typed)) return moveName(typed);
  const [, low, high] = /^(\d+)\.\.(\d+)$/.exec(typed) ?? [];
  return low && high ? words.forms.between(low, high) : typed;
}

function quotation(code: string, keys: Key[]): string {
  const [, name = code, value] = /^(\w+): (.+)$/.exec(code) ?? [];
  const sort = catalogue.sorts.find((its) => its.id === `${name}:${value}`);
  const label = keys.find((key) => key.name === name)?.label;
  if (sort || !label) return sort?.label ?? valueName(code);
  if (value === undefined) return label;
  return words.forms.setting(label, /^[a-z]/.test(value) ? nameOf(value) : valueName(value));
}

/** The questions on these lines of the text, by the numbers that they have on the sheet. */
function questionsOn(lines: string): string {
  const rows = yaml.peek().split("\n");
  const numbers = (lines.match(/\d+/g) ?? []).flatMap((line) => {
    const end = rows.slice(0, Number(line)).join("\n").length;
    const entry = outline.peek()?.entries.findLastIndex(({ range }) => range[0] <= end);
    const answer = answers.value.find((its) => its.entry === entry);
    return answer ? [String(answer.number)] : [];
  });
  return numbers.length > 0 ? words.forms.questionsNumbered(numbers) : words.forms.otherQuestion;
}

function sentence(text: string, keys: Key[]): string {
  const plain = words.forms.rephrasings
    .reduce((so, [phrase, instead]) => so.replace(phrase, instead), text)
    .replaceAll(words.forms.questionsOnLines, (_, lines: string) => questionsOn(lines))
    .replaceAll(/`([^`]*)`/g, (_, code: string) => words.forms.quoted(quotation(code, keys)))
    .replaceAll(/\b[A-F]>[A-F]\b/g, moveName)
    .replaceAll(/\b\d+\.\.\d+\b/g, valueName);
  return capitalised(/[.?!]$/.test(plain) ? plain : `${plain}.`);
}

export function worded(problem: Problem): { message: string; hint: string | null } {
  const { message, hint } = problem;
  const keys = keysNear(problem);
  const isUseful = hint !== null && !words.forms.typingHints.some((sign) => sign.test(hint));
  return { message: sentence(message, keys), hint: isUseful ? sentence(hint, keys) : null };
}
