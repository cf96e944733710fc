// The controls in each language. The pupils are made up.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { ALL_WORDS, TAGS } from "../src/words/languages.ts";
import { quiz } from "./classes.ts";
import { card, hasFocus, retype, setting, specOf, textOf } from "./forms.ts";
import { assertSameFiles, onPage, sees } from "./steps.ts";
import {
  assertFits,
  assertSound,
  button,
  commandFiles,
  downloaded,
  fromMenu,
  newTab,
  openSpec,
  pageUrl,
  smallest,
} from "./support.ts";

const leftOf = async (locator: Locator) => (await locator.boundingBox())?.x ?? Number.NaN;

test("the controls follow the browser, and new work starts in their language", async (t) => {
  const page = await newTab(t, { locale: "es-MX" });
  await page.goto(pageUrl);
  await page.locator(".lesson", { hasText: "Recursividad" }).getByText("en inglés").waitFor();
  await button(page, "Prueba de clase").click();
  await onPage(page, "Prueba de las Torres de Hanói");
  const { name, bytes } = await downloaded(page, () => button(page, "Descargar ficha").click());
  const options = ["--language", "es", "--format", "pdf", "--only", "worksheet"];
  assertSameFiles(new Map([[name, bytes]]), commandFiles("puzzles/quiz.yaml", ...options));
  await card(page, 1).getByText("Mínimo de movimientos").waitFor();

  await button(page, "Mis fichas").click();
  await page.getByRole("combobox", { name: "Idioma del editor" }).selectOption("Deutsch");
  await page.goBack();
  await card(page, 1).getByText("Kleinste Zugzahl").waitFor();
  await onPage(page, "Prueba de las Torres de Hanói");

  await button(page, "Meine Arbeitsblätter").click();
  await page.reload();
  await button(page, "Leeres Blatt").click();
  await onPage(page, "Türme von Hanoi");
  await button(page, "Neue Aufgabe").click();
  await button(page, "Eigene Aufgabe").click();
  await onPage(page, "Erkläre, wie man die größte Scheibe umsetzt.");
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
});

test("numbers are typed and shown as the teacher's language writes them", async (t) => {
  const yaml = specOf("{kind: largest-tower, moves: 7}", "{kind: elapsed-time, discs: 3}");
  const page = await openSpec(t, yaml, { locale: "de" });
  await card(page, 0).locator(".card-head").click();
  await retype(setting(page, "moves").getByRole("spinbutton"), "1.000");
  await card(page, 1).locator(".card-head").click();
  const seconds = setting(page, "seconds_per_move").getByRole("spinbutton");
  await seconds.fill("1.500");
  await sees(page, "Geben Sie eine Zahl über 0 ein");
  await seconds.fill("1,500");
  await seconds.blur();
  assert.equal(await seconds.inputValue(), "1,5");
  assert.equal(
    await textOf(page),
    yaml.replace("7", "1000").replace("3}", "3, seconds_per_move: 1.5}"),
  );
});

test("in Arabic the editor is mirrored, but not the pegs, the moves or the text", async (t) => {
  const { shell, forms } = ALL_WORDS.ar;
  const yaml = specOf("{kind: legal-move, start: {A: [3], B: [2], C: [1]}, try: C>B, marks: 1}");
  const page = await openSpec(t, yaml, { locale: "ar-EG" });
  assert.ok((await leftOf(page.locator(".side-panel"))) > (await leftOf(page.locator(".pages"))));
  const scaleOf = (icon: Locator) => icon.evaluate((element) => getComputedStyle(element).scale);
  assert.equal(await scaleOf(button(page, shell.myWorksheets).locator("svg")), "-1 1");

  await card(page, 0).locator(".card-head").click();
  const [from, to] = await setting(page, "try").locator(".range select").all();
  assert.ok(from && to && (await leftOf(from)) < (await leftOf(to)));
  assert.equal(await scaleOf(setting(page, "try").locator(".range svg")), "none");
  await setting(page, "start").locator('[data-disc="3"]').press("ArrowRight");
  await card(page, 0).getByText(forms.moreSettings).click();
  await setting(page, "marks").getByRole("spinbutton").fill("٢٠٠٠");
  await setting(page, "marks").getByRole("spinbutton").blur();
  await setting(page, "marks").locator('[lang="en"][dir="ltr"]', { hasText: "range" }).waitFor();
  assert.match(await textOf(page), /start: \{B: \[3, 2\], C: \[1\]\}.*marks: 2000/);
  await assertSound(page);

  await page.getByRole("tab", { name: shell.panels.class }).click();
  await page.keyboard.press("ArrowLeft");
  await hasFocus(page.getByRole("tab", { name: "YAML" }));
  const text = page.locator(".cm-content");
  assert.equal(await text.evaluate((element) => getComputedStyle(element).direction), "ltr");
});

test("each language fits a small phone and a small laptop", async (t) => {
  const page = await openSpec(t, quiz, smallest);
  await page.locator(".top-bar button").first().click();
  for (const tag of TAGS.filter((tag) => tag !== "en")) {
    const { shell, marking } = ALL_WORDS[tag];
    await page.locator(".gallery-language select").selectOption(tag);
    await assertFits(page);
    await page.goBack();
    await page.getByRole("radio", { name: shell.edit, exact: true }).check();
    await card(page, 1).locator(".card-head").click();
    await assertFits(page);
    await page.getByRole("tab", { name: shell.panels.sheet }).click();
    await assertFits(page);
    await fromMenu(page, shell.more, shell.otherFormats);
    await assertFits(page);
    await page.keyboard.press("Escape");
    for (const size of [{ width: 960, height: 600 }, smallest.viewport]) {
      await page.setViewportSize(size);
      await fromMenu(page, shell.more, marking.open);
      await page.locator(".mark-pupils").waitFor();
      await assertFits(page);
      await button(page, marking.back).click();
      await page.locator(".side-panel").waitFor({ state: "attached" });
      await assertFits(page);
    }
    await button(page, shell.myWorksheets).click();
  }
});
