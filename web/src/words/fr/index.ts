// Written by a language model, and not checked by a native speaker.

import type { Words } from "../en/index.ts";
import { classWords } from "./class.ts";
import { engine } from "./engine.ts";
import { forms } from "./forms.ts";
import { locale } from "./grammar.ts";
import { marking } from "./marking.ts";
import { shell } from "./shell.ts";
import { text } from "./text.ts";

export const fr: Words = {
  locale,
  direction: "ltr",
  shell,
  forms,
  class: classWords,
  marking,
  text,
  engine,
};
