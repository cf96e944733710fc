// The Mark screen. Every pupil here is made up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { strToU8, zipSync } from "fflate";
import type { Page } from "playwright-core";
import {
  addClass,
  assertSameFiles,
  drop,
  file,
  frozen,
  isSaved,
  restore,
  savedNames,
  sees,
  setText,
  stored,
  unzipped,
} from "./steps.ts";
import {
  assertAccessible,
  button,
  commandFiles,
  commandPath,
  downloaded,
  fromMenu,
  openGallery,
  openSpec,
  pageUrl,
  scratchFolder,
  settled,
  sizes,
} from "./support.ts";

const spec = `title: Marked
puzzles:
  - {kind: minimum-moves, discs: 6}
  - {kind: disc-on-move, discs: 4, move: [8, 12]}
  - {kind: list-moves, discs: 2}
  - {kind: open, text: Why?, answer: It doubles.}
  - {kind: count-positions, discs: 3..12}
`;
const table =
  'Name,1,2,3,4 marks,Notes\nSam Lee,63,"4, 3",ab ac bc,1.5,late\nZoë O’Brien,64,4,ac,,\n';

const finder = (page: Page) => page.getByRole("searchbox", { name: "Code or name" });
const answer = (page: Page, number: number) => page.getByLabel(`Answer to question ${number}`);
const score = (page: Page, number: number) => page.getByLabel(`Score for question ${number},`);
const pupil = (page: Page, name: string) => page.locator(".class-sheet", { hasText: name });

async function texts(page: Page, selector: string) {
  await page.locator('.mark-main[aria-busy="false"]').waitFor();
  const all = await page.locator(selector).allTextContents();
  return all.map((text) => text.replace(/\s+/g, " ").trim());
}

const standings = (page: Page) => texts(page, ".mark-standing");

async function openMarking(t: TestContext, yaml = spec) {
  const page = await openSpec(t, yaml);
  if (yaml === spec) await addClass(page);
  await button(page, "Mark").click();
  await finder(page).waitFor();
  return page;
}

async function enter(page: Page, ...lines: string[]) {
  for (const line of lines) {
    await page.keyboard.type(line);
    await page.keyboard.press("Enter");
  }
}

test("a sheet is marked from the keyboard alone, with each verdict shown at once", async (t) => {
  const page = await openMarking(t);
  const code = await pupil(page, "Sam Lee").locator("code").innerText();
  await enter(page, code.toLowerCase());
  await page.locator(":focus").and(answer(page, 1)).waitFor();
  await page.keyboard.type("64");
  assert.equal((await texts(page, ".mark-verdict"))[0], "Wrong Forgot to subtract 1");
  await enter(page, "", "4", "ab ab", "1½");
  await page.keyboard.type("lots");
  assert.deepEqual(await texts(page, ".mark-verdict"), [
    "Wrong Forgot to subtract 1",
    "Partly right",
    "Wrong Move 2, A → B, puts disc 2 on disc 1.",
    "Mark by hand Your score counts.",
    "Not understood",
  ]);
  await enter(page, "");
  assert.deepEqual(await standings(page), ["", "1 left 2.5 / 11"]);
  // The next code can be typed straight away, and Enter alone means that it was left blank.
  await enter(page, "zoe");
  await page.locator(":focus").and(answer(page, 1)).waitFor();
  await enter(page, "");
  assert.equal((await texts(page, ".mark-verdict"))[0], "Left blank");
  await finder(page).fill("B2B2BB");
  await sees(page, "No sheet has that code or name");
});

test("any score can be overruled, within the marks available", async (t) => {
  const page = await openMarking(t);
  await pupil(page, "Sam Lee").click();
  await answer(page, 1).fill("63");
  for (const [typed, total] of [
    ["0,5", "0.5 / 11"],
    ["3", "2 / 11"],
    ["0", "0 / 11"],
    ["", "2 / 11"],
  ] as const) {
    await score(page, 1).fill(typed);
    assert.deepEqual(await texts(page, ".mark-total"), [total]);
    assert.equal(await score(page, 1).getAttribute("aria-invalid"), String(typed === "3"));
  }
  // The worksheet's undo would take the class list away.
  await page.keyboard.press("ControlOrMeta+z");
  await button(page, "Worksheet").click();
  assert.equal(await page.getByLabel("Sheet in view").locator("option").count(), 2);
});

test("several pupils may have done one version", async (t) => {
  const page = await openMarking(t, `versions: 2\n${spec}`);
  const code = await pupil(page, "Version 2").locator("code").innerText();
  for (const name of ["Ada", "Theo"]) {
    await finder(page).fill(code);
    await enter(page, "");
    await page.locator(":focus").and(page.getByLabel("Pupil’s name")).waitFor();
    await enter(page, name, "63");
    await button(page, "Next pupil").click();
  }
  assert.deepEqual(await texts(page, ".class-sheet-name"), [
    "Ada",
    "Theo",
    "Version 1",
    "Version 2",
  ]);
  await pupil(page, "Ada").click();
  await button(page, "Remove these answers").click();
  assert.deepEqual(await standings(page), ["4 left 2 / 11", "Add a pupil", "Add a pupil"]);
});

test("a dropped file gives the command's reports, and the grid and markbook are the command's", async (t) => {
  const page = await openSpec(t, spec);
  await addClass(page);
  await page.getByLabel("Worksheet name").fill("set");
  await button(page, "Mark").click();
  await finder(page).waitFor();
  await drop(page, file("other.csv", "Code,1\nB2B2BB,63\n"));
  await sees(page, "Nothing was read from other.csv");
  await drop(page, file("answers.csv", table));
  await sees(page, /were not used.*Notes/);
  assert.deepEqual(await standings(page), ["2 left 1 / 11", "1 left 8.5 / 11"]);

  const [folder, out] = [scratchFolder(), scratchFolder()];
  const [specPath, tablePath] = [join(folder, "set.yaml"), join(folder, "answers.csv")];
  writeFileSync(specPath, spec);
  writeFileSync(tablePath, table);
  const flags = [specPath, "--roster", frozen("class.csv")];
  execFileSync(commandPath(), ["mark", ...flags, tablePath, "--out", out], { stdio: "pipe" });
  const wanted = new Map(readdirSync(out).map((name) => [name, readFileSync(join(out, name))]));
  const saved = (item: string) => downloaded(page, () => fromMenu(page, "Download", item));
  assertSameFiles(unzipped((await saved("Results, report and slips (zip)")).bytes), wanted);
  for (const [item, made] of [
    ["Class report", wanted],
    ["Marking grid to print", commandFiles(...flags, "--only", "grid", "--format", "pdf")],
    ["Markbook to fill in", commandFiles(...flags, "--format", "markbook")],
  ] as const) {
    const { name, bytes } = await saved(item);
    assert.ok(made.get(name)?.equals(bytes), name);
  }

  await drop(page, file("late.csv", "Name,1\nSam Lee,1\n"));
  await sees(page, "in place of 1 already entered");
  assert.deepEqual(await standings(page), ["2 left 1 / 11", "1 left 6.5 / 11"]);
  await button(page, "Undo").click();
  assert.deepEqual(await standings(page), ["2 left 1 / 11", "1 left 8.5 / 11"]);
});

test("a file, an undo and a mistyped score lose nothing that was entered", async (t) => {
  const page = await openMarking(t);
  await enter(page, "lee sam", "6");
  await answer(page, 1).fill("");
  assert.deepEqual(await standings(page), ["", ""]);
  await answer(page, 1).fill("63");
  await score(page, 4).fill("15");
  await page.keyboard.press("Enter");
  await button(page, "Next pupil").click();
  await page.locator(":focus").and(score(page, 4)).waitFor();
  await score(page, 4).fill("");
  await drop(page, file("essays.csv", "Name,4 marks\nSam Lee,1.5\n"));
  await button(page, "Undo").waitFor();
  assert.deepEqual(await standings(page), ["", "3 left 3.5 / 11"]);
  await pupil(page, "Zoë").click();
  await answer(page, 1).fill("63");
  await button(page, "Undo").waitFor({ state: "detached" });
});

test("a row with no name replaces no other pupil who did that version", async (t) => {
  const page = await openMarking(t, `versions: 2\n${spec}`);
  for (const [name, typed] of [
    ["first.csv", 63],
    ["second.csv", 64],
    ["again.csv", 63],
  ] as const) {
    await drop(page, file(name, `Version,1\n1,${typed}\n`));
    await page.locator(".toast", { hasText: name }).waitFor();
  }
  assert.deepEqual((await standings(page)).slice(0, -2), ["4 left 0 / 11", "4 left 2 / 11"]);
});

test("a workbook with answers in two tabs asks which to read", async (t) => {
  const row = (...cells: string[]) =>
    `<table:table-row>${cells.map((cell) => `<table:table-cell office:value-type="string"><text:p>${cell}</text:p></table:table-cell>`).join("")}</table:table-row>`;
  const tab = (name: string, typed: string) =>
    `<table:table table:name="${name}">${row("Name", "Q1")}${row("Sam Lee", typed)}</table:table>`;
  const ods = zipSync({
    mimetype: [strToU8("application/vnd.oasis.opendocument.spreadsheet"), { level: 0 }],
    "content.xml": strToU8(
      `<office:document-content>${tab("First try", "64")}${tab("Resit", "63")}</office:document-content>`,
    ),
  });
  const page = await openMarking(t);
  await drop(page, file("answers.ods", ods));
  await button(page, "Resit").click();
  await sees(page, "Read 1 pupil");
  assert.deepEqual(await standings(page), ["", "4 left 2 / 11"]);
});

test("marking outlives a reload and an unkept class list, and one step clears it from every tab", async (t) => {
  const page = await openMarking(t);
  assert.doesNotMatch(await stored(page, "worksheet-marking"), /Sam Lee/);
  await pupil(page, "Sam Lee").click();
  await answer(page, 1).fill("2^6 - 1");
  await isSaved(page);
  await page.reload();
  await pupil(page, "Sam Lee").click();
  assert.equal(await answer(page, 1).inputValue(), "2^6 - 1");
  assert.deepEqual(await standings(page), ["", "4 left 2 / 11"]);

  const second = await page.context().newPage();
  await second.goto(pageUrl);
  await second.locator(".saved-open").click();
  await button(second, "Mark").click();
  await pupil(second, "Zoë").click();
  await answer(second, 1).fill("64");
  await pupil(page, "0 / 11").waitFor();
  assert.match(await stored(page, "worksheet-marking"), /Sam Lee/);
  await button(page, "Clear marking").click();
  await pupil(second, "Sam Lee").waitFor({ state: "detached" });
  assert.equal(await stored(page, "worksheet-marking"), "[[],[]]");
  assert.doesNotMatch(await stored(page), /Sam Lee/);
  await button(page, "Undo").click();
  await pupil(second, "2 / 11").waitFor();

  await page.goBack();
  await savedNames(page);
  await fromMenu(page, "Actions for Untitled", "Delete");
  await sees(page, "was deleted");
  assert.equal(await stored(page, "worksheet-marking"), "[[],[]]");
});

test("a later change to the worksheet is taken up only if the marked sheets are still in it", async (t) => {
  const page = await openMarking(t);
  await pupil(page, "Sam Lee").click();
  await answer(page, 1).fill("63");
  for (const [edit, sentence, standing] of [
    ["discs: 7", "does not have the sheets that you marked", "4 left 2 / 11"],
    ["discs: 6, marks: 5", "You are now marking the changed worksheet", "4 left 5 / 14"],
  ] as const) {
    await button(page, "Worksheet").click();
    await setText(page, spec.replace("discs: 6", edit));
    await settled(page);
    await button(page, "Mark").click();
    await button(page, "Use the changed worksheet").click();
    await sees(page, sentence);
    assert.deepEqual(await standings(page), ["", standing]);
  }
});

test("marking saved in the first format still opens", async (t) => {
  const page = await openGallery(t);
  const databases = JSON.parse(readFileSync(frozen("editor-marking-1.json"), "utf8")) as object[];
  for (const database of databases) await restore(page, JSON.stringify(database));
  await page.reload();
  await page.locator(".saved-open").click();
  await button(page, "Mark").click();
  await finder(page).waitFor();
  assert.deepEqual(await standings(page), ["2 left 1 / 11", "1 left 8.5 / 11"]);
  await pupil(page, "Zoë").click();
  assert.equal(await answer(page, 5).inputValue(), "lots");
  assert.equal(await score(page, 2).inputValue(), "1");
});

const smallest = { ...sizes.phone, viewport: { width: 320, height: 568 } };
for (const [name, size] of Object.entries({ ...sizes, smallest })) {
  test(`the Mark screen fits and passes axe: ${name}`, async (t) => {
    const page = await openSpec(t, spec, size);
    const assertSound = async () => {
      await assertAccessible(page);
      const isTooWide = (all: Element[]) =>
        all.some((it) => it.getBoundingClientRect().right > innerWidth + 1);
      assert.equal(await page.locator(".marking *").evaluateAll(isTooWide), false);
    };
    await addClass(page);
    if (name === "laptop") await button(page, "Mark").click();
    else await fromMenu(page, "More", "Mark");
    await finder(page).waitFor();
    await assertSound();
    await drop(page, file("answers.csv", table));
    await sees(page, "were not used");
    await pupil(page, "Zoë").click();
    await sees(page, "Partly right");
    await assertSound();
  });
}
