// Every pupil here is made up.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { agree, nameBox, openClass, paste, printed, quiz, roster, sheetNames } from "./classes.ts";
import {
  assertAccessible,
  button,
  choose,
  commandFiles,
  downloaded,
  openSpec,
  scratchFolder,
  settled,
  sizes,
} from "./support.ts";

/** From Debian's fonts-noto-core and fonts-noto-cjk. */
const FONTS = [
  "/usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf",
  "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
];

const count = (page: Page, name: string) => page.getByRole("spinbutton", { name });
const firstPage = (page: Page) => page.locator(".page").first();

async function assertSamePdfs(page: Page, expected: Map<string, Buffer>) {
  for (const part of ["worksheet", "key"]) {
    const { bytes } = await downloaded(page, () => button(page, `Download ${part}`).click());
    assert.ok(expected.get(`quiz-${part}.pdf`)?.equals(bytes), `the ${part} is the command's`);
  }
}

test("a class set from class.csv asks for fonts, and then equals the command's", async (t) => {
  const page = await openClass(t);
  await choose(page, () => button(page, "Choose a class list…").click(), roster("class.csv"));
  await agree(page);
  await count(page, "Spare sheets").fill("2");
  await page.getByRole("button", { name: /^王芳/ }).click();
  await choose(page, () => page.getByRole("button", { name: /font/ }).first().click(), FONTS);
  await page.getByText("NotoSansCJK-Regular.ttc was added.").first().waitFor();
  assert.deepEqual((await sheetNames(page)).slice(-4), [
    "王芳",
    "Anne-Marie Dubois",
    "Spare 1",
    "Spare 2",
  ]);
  const fonts = FONTS.flatMap((font) => ["--font", font]);
  const options = ["--roster", roster("class.csv"), "--spares", "2", "--format", "pdf", ...fonts];
  await assertSamePdfs(page, commandFiles("puzzles/quiz.yaml", ...options));
});

test("versions are written in the text, and equal the command's", async (t) => {
  const page = await openClass(t);
  await assertAccessible(page);
  await count(page, "Different versions").fill("3");
  assert.deepEqual(await sheetNames(page), ["Version 1", "Version 2", "Version 3"]);
  await page.getByText("All 3 sheets are different.").waitFor();
  await assertSamePdfs(
    page,
    commandFiles("puzzles/quiz.yaml", "--versions", "3", "--format", "pdf"),
  );
  await button(page, "Undo").click();
  assert.deepEqual(await sheetNames(page), []);
});

test("with nothing random, the panel says why the sheets are alike", async (t) => {
  const page = await openClass(t, "puzzles: [{kind: minimum-moves, discs: 3}]");
  const panel = page.getByRole("tabpanel");
  await count(page, "Different versions").fill("2");
  await panel.getByText("but only 1 exists").waitFor();
  assert.equal(await count(page, "Different versions").getAttribute("aria-invalid"), "true");
  await assertAccessible(page);

  await paste(page, "Sam Lee\nZoë Park");
  await agree(page);
  assert.deepEqual(await sheetNames(page), ["Sam Lee", "Zoë Park"]);
  await panel.getByText("nothing is left to chance").waitFor();
  await button(page, "Go to the questions").click();
  await page.getByRole("tab", { name: "Questions", selected: true }).waitFor();
});

test("sheets that repeat by chance are counted", async (t) => {
  const page = await openClass(t, "puzzles: [{kind: minimum-moves, discs: 3..4}]");
  await paste(page, [..."abcdefgh"].map((letter) => `Sam Le${letter}`).join("\n"));
  await agree(page);
  await page.getByText("There are 2 different sheets among these 8.").waitFor();
});

test("the list leads to a pupil's sheet and answers, which bear its code", async (t) => {
  const page = await openClass(t);
  await paste(page, "Sam Lee\nZoë Park\nAnn Ho");
  await agree(page);
  await assertAccessible(page);
  const row = page.getByRole("button", { name: /^Zoë Park/ });
  const code = await row.locator("code").innerText();
  await row.click();
  await firstPage(page).filter({ hasText: "Zoë Park" }).filter({ hasText: code }).waitFor();
  assert.equal(await row.getAttribute("aria-current"), "true");

  await button(page, "Answers for Ann Ho").click();
  await firstPage(page)
    .filter({ hasText: "Ann Ho" })
    .filter({ hasText: /Answer/ })
    .waitFor();
  assert.ok(await page.getByRole("radio", { name: "Key" }).isChecked());
});

test("a long list of sheets is paged and searched", async (t) => {
  const page = await openClass(t, `${quiz}versions: 120\n`);
  assert.equal((await sheetNames(page)).length, 100);
  await page.getByLabel("Sheet in view").selectOption("Version 110");
  await page.getByText("101 to 120 of 120").waitFor();
  await page.getByLabel("Find a name or code").fill("version 117");
  assert.deepEqual(await sheetNames(page), ["Version 117"]);
});

test("the group stands in for sheets that have none, as --group does", async (t) => {
  const folder = scratchFolder();
  const [yaml, names] = [`${quiz}    groups: [stretch]\n`, "Name,Group\nSam Lee,core\nAnn Ho,\n"];
  writeFileSync(join(folder, "quiz.yaml"), yaml);
  writeFileSync(join(folder, "class.csv"), names);
  const page = await openClass(t, yaml);
  await page.getByRole("tabpanel").getByText("no sheet is for a group").waitFor();
  await paste(page, names);
  await agree(page);
  await page.getByLabel("Group for sheets that have none").selectOption("stretch");
  const options = ["--roster", join(folder, "class.csv"), "--group", "stretch", "--format", "pdf"];
  await assertSamePdfs(page, commandFiles(join(folder, "quiz.yaml"), ...options));
});

test("a class list survives a reload only if the teacher asks", async (t) => {
  const page = await openClass(t);
  const keep = page.getByLabel("Keep this class list in this browser");
  const reload = async () => {
    await page.getByText("Saved in this browser").waitFor();
    await page.reload();
    await page.getByRole("tab", { name: "Class" }).click();
  };
  await page.getByLabel("Worksheet name").fill("7B");
  await paste(page, "Sam Lee\nZoë Park");
  await agree(page);
  assert.equal(await keep.isChecked(), false);
  await reload();
  assert.deepEqual(await sheetNames(page), []);
  assert.equal(await nameBox(page).inputValue(), "");

  await paste(page, "Sam Lee\nZoë Park");
  await agree(page);
  await keep.check();
  await reload();
  assert.deepEqual(await sheetNames(page), ["Sam Lee", "Zoë Park"]);
});

test("removing the list can be undone, and the focus is never dropped", async (t) => {
  const page = await openClass(t);
  await paste(page, "Sam Lee\nZoë Park");
  await agree(page);
  await button(page, "Columns and rows").and(page.locator(":focus")).waitFor();
  await count(page, "Spare sheets").fill("2");
  await button(page, "Remove the class list").click();
  await button(page, "Choose a class list…").and(page.locator(":focus")).waitFor();
  assert.deepEqual(await sheetNames(page), []);
  await page.keyboard.press("ControlOrMeta+z");
  assert.deepEqual(await sheetNames(page), ["Sam Lee", "Zoë Park", "Spare 1", "Spare 2"]);
});

test("names stay text, and a right-to-left one keeps to itself", async (t) => {
  const page = await openClass(t);
  const names = ["<b>Sam</b> &amp; <i>Lee</i>", "ليلى حداد"];
  await paste(page, `Name\n${names.join("\n")}`);
  assert.deepEqual(await printed(page), ["Headings", ...names]);
  await agree(page);
  assert.deepEqual(await sheetNames(page), names);
  assert.equal(await page.locator(".class-panel :is(b, i)").count(), 0);
  assert.deepEqual(await page.locator(".class-panel :dir(rtl)").allTextContents(), [names[1]]);
});

test("on a phone a class is added by touch, and a tap shows a pupil's page", async (t) => {
  const page = await openSpec(t, quiz, sizes.phone);
  await page.getByRole("radio", { name: "Edit" }).tap();
  await page.getByRole("tab", { name: "Class" }).tap();
  await paste(page, "Name,ID,Group,Text size\nSam Lee,11,,\nZoë Park,14,,18");
  await assertAccessible(page);
  await button(page, "Text size: column D").tap();
  const head = await page.getByLabel("D: Text size").boundingBox();
  assert.ok(head && head.x > 0 && head.x + head.width < sizes.phone.viewport.width);
  await button(page, "Use 2 pupils").tap();
  await settled(page);
  await assertAccessible(page);
  const panel = page.getByRole("tabpanel");
  assert.ok(await panel.evaluate((element) => element.scrollWidth <= element.clientWidth));
  await page.getByRole("button", { name: /^Zoë Park/ }).tap();
  await firstPage(page).filter({ hasText: "Zoë Park" }).waitFor();
});
