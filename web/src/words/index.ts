// Every word of the interface, in the language that the teacher reads.

import { effect, signal } from "@preact/signals";
import { ALL_WORDS, isTag, type Tag } from "./languages.ts";
import { primary } from "./tags.ts";

/** Every later release must read it: see tests/frozen. */
const STORED_AS = "worksheet-editor-language";

function remembered(): string {
  try {
    return localStorage.getItem(STORED_AS) ?? "";
  } catch {
    return "";
  }
}

/** That of the controls. A worksheet has its own. */
export const language = signal<Tag>(
  [remembered(), ...navigator.languages].map(primary).find(isTag) ?? "en",
);

export function chooseLanguage(tag: Tag) {
  language.value = tag;
  try {
    localStorage.setItem(STORED_AS, tag);
  } catch {
    // A browser that keeps nothing says so in the gallery. The choice lasts for this tab.
  }
}

const current = () => ALL_WORDS[language.value];

/** Whatever reads these is drawn again when the language changes, so no module may keep one. */
export const words = {
  get locale() {
    return current().locale;
  },
  get shell() {
    return current().shell;
  },
  get forms() {
    return current().forms;
  },
  get class() {
    return current().class;
  },
  get marking() {
    return current().marking;
  },
  get text() {
    return current().text;
  },
};

/** One of the engine's English labels or sample texts, in the language with this tag. */
export function fromEngine(english: string, tag: string = language.value): string {
  const wanted = primary(tag);
  return (isTag(wanted) && ALL_WORDS[wanted].engine[english]) || english;
}

/** Tells the browser, which then mirrors the page, hyphenates it and reads it aloud to suit. */
export function startWords() {
  effect(() => {
    Object.assign(document.documentElement, {
      lang: current().locale.replace(/-u-.*/, ""),
      dir: current().direction,
    });
  });
}
