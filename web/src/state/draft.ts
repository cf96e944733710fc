// The worksheet in hand, and the ways to change it.

import { computed, signal } from "@preact/signals";
import { Refusal } from "../engine/instance.ts";
import { text } from "../engine/local.ts";
import type { ClassList, Edit } from "../engine/protocol.ts";
import { announce, toast } from "../ui/messages.ts";
import { words } from "../words/index.ts";
import { languageOf } from "./texts.ts";
import { type Draft, emptyDraft, outlineOf, type Worksheet } from "./worksheet.ts";

export { selected } from "./worksheet.ts";

/** Null in the gallery. */
export const current = signal<Worksheet | null>(null);
export const draft = computed(() => current.value?.history.value.value ?? emptyDraft);

export const name = computed(() => draft.value.name);
export const yaml = computed(() => draft.value.yaml);
export const pictures = computed(() => draft.value.pictures);
export const classList = computed(() => draft.value.classList);
export const keepClassList = computed(() => draft.value.keepClassList);
export const spares = computed(() => draft.value.spares);
export const group = computed(() => draft.value.group);
export const outline = computed(() => outlineOf(yaml.value));
export const sheetLanguage = computed(() => languageOf(outline.value));

/** One undo step, unless it changes nothing. */
export function change(changes: Partial<Draft>, merge?: string) {
  const before = draft.peek();
  const keys = Object.keys(changes) as (keyof Draft)[];
  if (keys.every((key) => changes[key] === before[key])) return;
  current.peek()?.history.change({ ...before, ...changes }, merge);
}

export function setYaml(yaml: string, merge?: string) {
  change({ yaml }, merge);
}

export function apply(edits: Edit[], merge?: string) {
  let edited: string;
  try {
    edited = text("edit", { yaml: yaml.peek(), edits });
  } catch (error) {
    const isRefusal = error instanceof Refusal;
    toast(isRefusal ? words.shell.editRefused(error.message) : words.shell.editCrashed);
    return;
  }
  setYaml(edited, merge);
}

export function setClass(
  changes: { classList?: ClassList | null; spares?: number; group?: string | null; keep?: boolean },
  merge?: string,
) {
  const before = draft.peek();
  const { classList = before.classList, spares = before.spares, group = before.group } = changes;
  const keepClassList = changes.keep ?? before.keepClassList;
  const missesClassList = before.missesClassList && changes.classList === undefined;
  change({ classList, spares, group, keepClassList, missesClassList }, merge);
}

export function undo() {
  if (current.peek()?.history.undo()) announce(words.shell.undone);
}

export function redo() {
  if (current.peek()?.history.redo()) announce(words.shell.redone);
}

/** It starts with a letter and has no vowel, so it is neither a number nor a real word. */
export function freshWord(): string {
  const letters = "bcdfghjkmnpqrstvwxz";
  const draws = [...crypto.getRandomValues(new Uint8Array(5))];
  return draws.map((draw) => letters[draw % letters.length]).join("");
}
