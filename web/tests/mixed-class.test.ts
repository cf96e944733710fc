// Pupils with languages of their own, and the teacher's texts in each. The pupils are made up.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { agree, nameBox, openClass, paste, read, roles } from "./classes.ts";
import { hasFocus, openCard, retype, setting, specOf, textOf } from "./forms.ts";
import { assertSameFiles, drop, file, isSaved, onPage, pdfs, sees } from "./steps.ts";
import { assertAccessible, button, commandFiles, openSpec, scratchFolder } from "./support.ts";

const spec = `title: Towers  # short\n${specOf("{kind: minimum-moves, discs: 3..9}")}`;
const languageOf = (page: Page, name: string) => page.getByLabel(`Sheet language for ${name}`);
const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

test("typed pupils get languages, and the teacher is led to what they would miss", async (t) => {
  const page = await openClass(t, spec);
  await paste(page, "Sam Lee\nLucia Vega\nIryna Bondar");
  await languageOf(page, "Lucia Vega").selectOption("Español");
  await languageOf(page, "Iryna Bondar").selectOption("Українська");
  await agree(page);
  await button(page, "Edit names").click();
  await nameBox(page).fill("Iryna Bondar\nLucía Vega\nSam Lee");
  await button(page, "Use these names").click();
  await agree(page);
  await onPage(page, "Прізвище та ім’я");

  await sees(page, "One of your own texts is not in every pupil’s language.");
  await button(page, "Show me").click();
  await hasFocus(box(page, "Title (Español)"));
  const warning = setting(page, "title").locator(".notice");
  await warning.getByText("not given in Spanish and Ukrainian").waitFor();
  await assertAccessible(page);
  await page.keyboard.type("Torres");
  await box(page, "Title (Українська)").fill("Вежі");
  await warning.waitFor({ state: "detached" });
  await onPage(page, "Вежі");

  const yaml = await textOf(page);
  assert.equal(
    yaml,
    spec.replace(" Towers  # short", "  # short\n  en: Towers\n  es: Torres\n  uk: Вежі"),
  );
  const [specPath, listPath] = [
    join(scratchFolder(), "Untitled.yaml"),
    join(scratchFolder(), "a.csv"),
  ];
  writeFileSync(specPath, yaml);
  writeFileSync(listPath, "Name,Sheet language\nIryna Bondar,uk\nLucía Vega,es\nSam Lee,\n");
  const wanted = commandFiles(specPath, "--roster", listPath, "--format", "pdf");
  wanted.delete("Untitled-key.csv");
  assertSameFiles(await pdfs(page), wanted);

  await button(page, "Mark").click();
  await page.getByRole("button", { name: /^Lucía Vega Español/ }).click();
  await page.getByRole("heading", { name: /Lucía Vega .* Español/ }).waitFor();
  await page.getByLabel("Answer to question 1").fill("dos movimientos");
  await page.locator('.mark-answer[data-verdict="wrong"]').waitFor();
});

test("a roster's languages are shown, can be put right, and are kept with it", async (t) => {
  const page = await openClass(t, spec);
  await drop(page, file("7B.csv", "Name,Sheet language\nOla Nowak,Elvish\nLéa Roux,French\n"));
  await read(page);
  assert.deepEqual(await roles(page), ["Name", "Sheet language"]);
  assert.equal(await languageOf(page, "Léa Roux").inputValue(), "fr");
  await sees(page, "A sheet cannot be made in “Elvish”.");
  await assertAccessible(page);
  await languageOf(page, "Ola Nowak").selectOption("Polski");
  await agree(page);
  await page.getByLabel("Keep this class list").check();
  await isSaved(page);
  await page.reload();
  await onPage(page, "Imię i nazwisko");
});

test("one language of a text is changed, added or removed, and the rest stay as typed", async (t) => {
  const yaml = `fields:
  en: [Name, Set]  # two
  de: [Name, Kurs]
puzzles:
  - kind: minimum-moves
    discs: 3
    hint:
      # Ask Ana to check these.
      es: 'Empieza con poco.'  # hers
      en: Start small.
      fr: Commencer petit.
`;
  const page = await openSpec(t, yaml);
  await openCard(page, 0);
  const hint = setting(page, "hint");
  await box(page, "Hint").clear();
  await page.keyboard.type("Try 2: then 3.");
  await hint.getByText("2 other languages").click();
  await button(page, "Remove Hint (Français)").click();
  await hint.getByRole("button", { name: "Add a language" }).click();
  await page.getByRole("menuitem", { name: "Deutsch" }).click();
  await hasFocus(box(page, "Hint (Deutsch)"));
  await page.keyboard.insertText("![](fehlt.png)");
  await box(page, "Hint (Deutsch)").and(page.locator('[aria-invalid="true"]')).waitFor();
  assert.equal(await hint.locator('[aria-invalid="true"]').count(), 1);
  await box(page, "Hint (Deutsch)").fill("Klein anfangen.");

  await page.getByRole("tab", { name: "Sheet" }).click();
  await page.getByRole("combobox", { name: "Language", exact: true }).selectOption("Deutsch");
  await retype(box(page, "Lines to fill in 2"), "Klasse");
  await onPage(page, "Klein anfangen.");
  assert.equal(
    await textOf(page),
    yaml
      .replace("Kurs]", "Klasse]\nlanguage: de")
      .replace("Start small.", '"Try 2: then 3."')
      .replace("fr: Commencer petit.", "de: Klein anfangen."),
  );
});
