import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertSameFiles,
  isSaved,
  onPage,
  pdfs,
  savedNames,
  sees,
  setTitle,
  small,
} from "./steps.ts";
import { button, commandFiles, fromMenu, openGallery, openSpec, root, settled } from "./support.ts";

test("every lesson has a picture, ages and a length, and gives the command's PDFs", async (t) => {
  const page = await openGallery(t);
  const names = readdirSync(join(root, "puzzles")).filter((name) => name.endsWith(".yaml"));
  const lessons = page.locator(".lesson:has(img)");
  await lessons.nth(names.length - 1).waitFor();
  const got = new Map<string, Buffer>();
  for (const facts of await lessons.locator(".lesson-facts").allTextContents()) {
    assert.match(facts, /^Ages \d+ (to \d+|and up) · \d+ min · \d+ pages?$/);
  }
  for (const index of names.keys()) {
    await lessons.nth(index).click();
    for (const [name, bytes] of await pdfs(page)) got.set(name, bytes);
    assert.deepEqual(await savedNames(page), [], "looking at a lesson saves nothing");
  }
  assertSameFiles(got, commandFiles(...names.map((name) => `puzzles/${name}`), "--format", "pdf"));
});

test("a blank sheet has a page, and is saved from its first change", async (t) => {
  const page = await openGallery(t);
  await button(page, "Blank sheet").click();
  await page.getByRole("img", { name: "Page 1 of 1" }).waitFor();
  await setTitle(page, "Friday");
  await onPage(page, "Friday");
  assert.deepEqual(await savedNames(page), ["Untitled"]);
});

test("the browser's Back and Forward move between the gallery and a lesson", async (t) => {
  const page = await openGallery(t);
  await button(page, "Class quiz").click();
  await settled(page);
  await page.goBack();
  await button(page, "Blank sheet").waitFor();
  await page.goForward();
  await page.reload();
  await onPage(page, "Tower of Hanoi quiz");
  assert.equal(await page.title(), "quiz · Tower of Hanoi worksheets");
});

test("saved worksheets are renamed, duplicated and deleted, and a deletion is undone", async (t) => {
  const page = await openSpec(t, small);
  await setTitle(page, "Mine");
  await isSaved(page);
  await savedNames(page);
  await fromMenu(page, "Actions for Untitled", "Rename");
  await page.keyboard.type("7B: Friday");
  await page.keyboard.press("Enter");
  await fromMenu(page, "Actions for 7B: Friday", "Duplicate");
  await button(page, "Actions for 7B: Friday (copy)").waitFor();
  await fromMenu(page, "Actions for 7B: Friday", "Delete");
  await sees(page, "“7B: Friday” was deleted.");
  await button(page, "Undo").click();
  await button(page, "Actions for 7B: Friday").waitFor();
  await fromMenu(page, "Actions for 7B: Friday (copy)", "Delete");
  await sees(page, "“7B: Friday (copy)” was deleted.");
  await page.reload();
  await page.locator(".saved-open").click();
  await onPage(page, "Mine");
  const names = [...(await pdfs(page)).keys()];
  assert.deepEqual(names, ["7B- Friday-worksheet.pdf", "7B- Friday-key.pdf"]);
});
