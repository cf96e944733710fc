// The engine's messages are in English, whatever the language of the controls.

import { list } from "./en/grammar.ts";

/** A hint that only teaches how to type the text, which nobody at a form needs. */
const typingHints = [
  /^(add a line such as|write it like this:)/,
  // The control lists these words already.
  /^use (`[a-z-]+`(, | or )?)+$/,
  /in quotes|in brackets|indent|line it up|lined up|on a line of its own|`- /,
  /^(write `|a position names|list them in order|put all its discs|it belongs to)/,
];

/** The engine's phrases that are about the text, and what to say at a form instead. */
const rephrasings: [RegExp, string][] = [
  [/^(`\w+`) (is missing|has no value)$/, "$1 needs to be filled in"],
  [/^this lists 0 moves.*/, "the game has no moves yet. Play it on the pegs, with a mistake in it"],
  [/^remove (`\w+`|it$)/, "reset $1"],
  [/^give `expect` the answer alone.*/, "type the answer alone"],
  [/^put `\{(\w+)\}` in the text/, "insert `$1` with the # button"],
  [/`\{(\w+)\}` is filled in/, "the # button inserts `$1`"],
  [/ \(U\+[0-9A-F]+\)(?=, in)/, ""],
  [/is not a key of .*/, "is not a setting that belongs here"],
  [/^this entry does not say what it is$/, "this is not a question or panel that the editor knows"],
  [
    /keep a panel to the key with `only: key`, or if you mean it, add (`spoiler): true` here/,
    "set a panel to `only: key`, or if you mean it, tick $1`",
  ],
  [/add (`spoiler): true` here/, "tick $1`"],
  [/^this question has no parts$/, "this question has no parts yet. Add one below"],
  [/\s+Two of them:.*/s, ""],
  [/`\{discs\}` in the text is filled in for you/, "the # button inserts the right number"],
  [/with `spoiler: true`/, "by ticking `spoiler`"],
  [/, as in `needs: [^`]*`/, ""],
  [/\b(add|use) (`\w+: )/, "choose $2"],
  [/\bit is also on line \d+; /, ""],
  [/\b(?:the|this) spec\b/g, "this worksheet"],
  [/\bthe roster\b/g, "the class list"],
  [/, include its row$/, ", tick its row"],
  [/, leave its row out$/, ", untick its row"],
  [/\bentries\b/g, "questions"],
  [/\bentry\b/g, "question"],
  [/\ba key\b/g, "a setting"],
];

export const diagnostics = {
  typingHints,
  rephrasings,
  questionsOnLines: /the questions? on lines? (\d+(?:(?:, | and )\d+)*)/g,
  pegLetter: /(?<=\bpeg )[A-F]\b/g,
  between: (low: string, high: string) => `${low} to ${high}`,
  quoted: (text: string) => `“${text}”`,
  questionsNumbered: (numbers: string[]) =>
    `${numbers.length === 1 ? "question" : "questions"} ${list(numbers)}`,
  otherQuestion: "another question",
  unreadable: (file: string) => `“${file}” could not be opened.`,
};
