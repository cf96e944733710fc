import { classWords } from "./class.ts";
import { forms } from "./forms.ts";
import { locale } from "./grammar.ts";
import { marking } from "./marking.ts";
import { shell } from "./shell.ts";
import { text } from "./text.ts";

/** The labels, help and sample texts of the engine's catalogue, by their English. */
const engine: Record<string, string> = {};

export const en = {
  locale,
  direction: "ltr",
  shell,
  forms,
  class: classWords,
  marking,
  text,
  engine,
};

export type Words = typeof en;
