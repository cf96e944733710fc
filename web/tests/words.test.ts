// What the type checker cannot tell about each language's words. It needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { connect } from "../src/engine/instance.ts";
import type { Control } from "../src/engine/protocol.ts";
import { ALL_WORDS, TAGS } from "../src/words/languages.ts";
import { primary } from "../src/words/tags.ts";

const engine = readFileSync(new URL("../generated/engine_bg.wasm", import.meta.url));
const call = await connect(new WebAssembly.Module(engine), () => {});
const { keys, sorts, lessons } = call("catalogue", {});
const everyKey = [...keys, ...sorts.flatMap((sort) => sort.keys)];

/** All the English that the editor looks up. */
function fromEngine(): Set<string> {
  const samples = sorts.flatMap((sort) =>
    (call("outline", { yaml: sort.sample })?.entries[0]?.fields ?? [])
      .filter(({ key }) => sort.keys.some((its) => its.name === key && its.isTranslatable))
      .map(({ value }) => value),
  );
  const usuals = everyKey.filter((key) => key.isTranslatable).map((key) => key.usual);
  const completions = ["", "puzzles:\n  - "].flatMap(
    (yaml) => call("complete", { yaml, at: yaml.length })?.options ?? [],
  );
  const texts = [
    ...everyKey.flatMap(({ label, help }) => [label, help]),
    ...sorts.flatMap(({ label, about }) => [label, about]),
    ...lessons.flatMap(({ title, about }) => [title, about]),
    ...[...samples, ...usuals].map((value) => (value?.type === "text" ? value.text : null)),
    ...completions.map(({ formLabel, about }) => formLabel ?? about),
  ];
  return new Set(texts.filter((text) => text !== null));
}

function choicesOf(control: Control): string[] {
  if (control.type === "word") return control.words;
  if (control.type === "list") return choicesOf(control.item);
  if (control.type === "or-random") return choicesOf(control.given);
  return control.type === "either" ? control.options.flatMap(choicesOf) : [];
}

test("every language has all of the engine's labels, and no others", () => {
  const wanted = fromEngine();
  for (const tag of TAGS.filter((tag) => tag !== "en")) {
    const { engine } = ALL_WORDS[tag];
    const lacking = [...wanted].filter((english) => !engine[english]);
    const unused = Object.keys(engine).filter((english) => !wanted.has(english));
    assert.deepEqual({ lacking, unused }, { lacking: [], unused: [] }, `words/${tag}/engine.ts`);
  }
});

test("every choice has a name, and every language of a sheet is one of the controls", () => {
  const choices = (isLanguage: boolean) =>
    everyKey
      .filter(({ name }) => (name === "language") === isLanguage)
      .flatMap(({ control }) => choicesOf(control));
  assert.deepEqual(
    choices(false).filter((word) => !(word in ALL_WORDS.en.forms.names)),
    [],
  );
  assert.deepEqual(new Set(choices(true).map(primary)), new Set(TAGS));
});

test("counts take each language's plurals", () => {
  const pages = TAGS.map((tag) => [1, 2, 5, 11, 22, 101].map(ALL_WORDS[tag].shell.pages).join("|"));
  assert.deepEqual(pages, [
    "1 page|2 pages|5 pages|11 pages|22 pages|101 pages",
    "1 página|2 páginas|5 páginas|11 páginas|22 páginas|101 páginas",
    "1 page|2 pages|5 pages|11 pages|22 pages|101 pages",
    "1 Seite|2 Seiten|5 Seiten|11 Seiten|22 Seiten|101 Seiten",
    "1 strona|2 strony|5 stron|11 stron|22 strony|101 stron",
    "1 сторінка|2 сторінки|5 сторінок|11 сторінок|22 сторінки|101 сторінка",
    "صفحة واحدة|صفحتان|5 صفحات|11 صفحة|22 صفحة|101 صفحة",
  ]);
  assert.equal(ALL_WORDS.de.shell.pages(1200), "1.200 Seiten");
  assert.equal(ALL_WORDS.ar.class.pupils(11), "11 طالبًا");
});
