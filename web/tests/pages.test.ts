import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { quiz } from "./classes.ts";
import {
  addClass,
  file,
  fileAt,
  onPage,
  sees,
  setText,
  setTitle,
  small,
  titleBox,
} from "./steps.ts";
import { button, choose, fromMenu, openSpec, root, settled, sizes } from "./support.ts";

const THAI_FONT =
  process.env.THAI_FONT ?? "/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf";

const entries = Array.from(
  { length: 40 },
  (_, index) => `{kind: minimum-moves, discs: ${index + 20}}`,
);
const long = `puzzles: [${entries.join(", ")}]`;
const scrollOf = (page: Page) => page.locator(".desk").evaluate((desk) => desk.scrollTop);
const notices = (page: Page) => page.locator(".page-notices");

test("only pages in view are drawn, and an edit keeps their images and the scroll", async (t) => {
  const page = await openSpec(t, long);
  await page.locator(".desk").evaluate((desk) => desk.scrollTo(0, 4700));
  const image = await page.getByRole("img", { name: /^Page 5 of/ }).elementHandle();
  assert.ok((await page.locator(".page img").count()) <= 3);
  await setTitle(page, "Retitled");
  await onPage(page, "Retitled");
  assert.equal(await scrollOf(page), 4700);
  assert.equal(await image?.evaluate((element) => element.isConnected), true);
});

test("a click on the page selects a question, and one selected in the list is scrolled to", async (t) => {
  const page = await openSpec(t, long);
  await page.getByRole("tab", { name: "Class" }).click();
  await button(page, "Edit question 1").click();
  const panel = page.getByRole("tabpanel", { name: "Questions" });
  assert.match(await panel.locator('[aria-expanded="true"]').first().innerText(), /Discs: 20/);
  await panel.getByRole("button", { name: /Discs: 55/ }).click();
  const outlined = page.locator('.page-region[aria-current="true"][aria-label$=" 36"]');
  const box = await outlined.boundingBox();
  assert.ok(box && box.y > 0 && box.y + box.height < sizes.laptop.viewport.height);
});

test("the teacher steps through a class, and sees one pupil's key or everyone's", async (t) => {
  const page = await openSpec(t, quiz);
  await addClass(page);
  await onPage(page, "Zoë O’Brien");
  await sees(page, "2 pages · 4 in all");
  await button(page, "Next sheet").click();
  await onPage(page, "Sam Lee");
  await page.getByRole("radio", { name: "Key" }).check();
  await page
    .locator(".page", { hasText: /answer key/i })
    .first()
    .waitFor();
  assert.doesNotMatch((await page.locator(".page").allTextContents()).join(), /Zoë/);
  await page.getByLabel("Sheet in view").selectOption("Whole class");
  await page
    .locator(".page", { hasText: /Zoë.*Sam Lee/s })
    .first()
    .waitFor();
});

test("a mistake leaves the last good pages, under a notice that leads to its control", async (t) => {
  const page = await openSpec(t, quiz);
  await setText(page, quiz.replace("discs: 5\n", "discs: 500\n"));
  await sees(page, "These pages are from before a mistake.");
  await page.getByRole("radio", { name: "Key" }).check();
  await page
    .locator(".page", { hasText: /answer key/i })
    .first()
    .waitFor();
  await notices(page).getByRole("button", { name: "Show me" }).click();
  assert.equal(await page.locator('[aria-invalid="true"]:focus').inputValue(), "500");
  await page.keyboard.press("ControlOrMeta+z");
  await page.locator('.pages[data-state="current"]').waitFor();
  assert.equal(await notices(page).innerText(), "");
});

test("text too broken for the forms leads to the YAML tab", async (t) => {
  const page = await openSpec(t, "puzzles: [{kind: ");
  await notices(page).getByRole("button", { name: "Open the YAML tab" }).click();
  assert.match(await page.getByRole("tabpanel", { name: "YAML" }).innerText(), /puzzles: \[\{kind/);
});

test("a letter that no font has asks for a font, which is remembered", async (t) => {
  const page = await openSpec(t, small.replace("Small", "หอคอย"));
  const ask = () => notices(page).getByRole("button", { name: /font/ }).click();
  await choose(page, ask, file("notes.ttf", "Not a font"));
  await sees(page, "“notes.ttf” is not a font file.");
  await page.keyboard.press("Escape");
  await choose(page, ask, fileAt(THAI_FONT));
  await sees(page, /was added\./);
  await page.reload();
  await page.locator('.pages[data-state="current"]').waitFor();
  await fromMenu(page, "More", "Fonts");
  await page.getByRole("button", { name: /^Remove .*ttf/ }).click();
  await page.locator('.pages[data-state="stale"]').waitFor();
  assert.match(await notices(page).innerText(), /font/);
});

test("one history undoes forms, text and the class, also from within a box", async (t) => {
  const page = await openSpec(t, small);
  await setText(page, readFileSync(`${root}/puzzles/quiz.yaml`, "utf8"));
  await addClass(page);
  const title = await titleBox(page);
  await title.press("End");
  await title.pressSequentially(" two");
  await onPage(page, "quiz two");
  await title.press("ControlOrMeta+z");
  assert.equal(await title.inputValue(), "Tower of Hanoi quiz");
  await title.press("ControlOrMeta+z");
  await page.getByLabel("Sheet in view").waitFor({ state: "detached" });
  await button(page, "Undo").click();
  await onPage(page, "Small");
  assert.equal(await button(page, "Undo").isDisabled(), true);
  await page.keyboard.press("ControlOrMeta+y");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await button(page, "Redo").click();
  await settled(page);
  assert.match((await page.locator(".page").first().textContent()) ?? "", /quiz two.*Zoë/s);
});

test("a click on a heading, a note or a panel selects it", async (t) => {
  const entries = ["section: Warm up", "note: Work in pairs.", "show: legend", "page_break: true"];
  const yaml = `puzzles: [${entries.map((entry) => `{${entry}}, `).join("")}{show: cut-outs}]`;
  const page = await openSpec(t, yaml);
  for (const index of [2, 1, 0]) {
    await page.locator(".page-region").nth(index).click();
    await page.locator(".card").nth(index).and(page.locator("[data-open]")).waitFor();
  }
  await page.locator(".card-head").nth(4).click();
  await page.locator('.page-region[aria-current="true"]').waitFor();
});
