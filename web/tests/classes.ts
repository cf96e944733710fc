// Steps that the tests of the class panel share.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "node:test";
import type { Page } from "playwright-core";
import { button, openSpec, root, settled } from "./support.ts";

export const quiz = readFileSync(join(root, "puzzles/quiz.yaml"), "utf8");
export const roster = (name: string) => join(root, "tests/fixtures/rosters", name);

export async function openClass(test: TestContext, yaml = quiz) {
  const page = await openSpec(test, yaml);
  await page.getByRole("tab", { name: "Class" }).click();
  return page;
}

export const nameBox = (page: Page) => page.getByRole("textbox", { name: "Pupils’ names" });
export const tick = (page: Page, row: number) => page.getByLabel(`Row ${row} is a pupil`);
export const column = (page: Page, index: number) => page.locator("thead select").nth(index);

/** Waits until the engine has read the list as the table now stands. */
export async function read(page: Page) {
  await page.locator('.class-review[aria-busy="false"]').waitFor();
}

export async function paste(page: Page, names: string) {
  await nameBox(page).fill(names);
  await button(page, "Use these names").click();
  await read(page);
}

export async function agree(page: Page) {
  await page.getByRole("dialog").getByRole("button", { name: /^Use / }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await settled(page);
}

export async function printed(page: Page) {
  await read(page);
  return page.locator("td.class-printed").allTextContents();
}

export function roles(page: Page) {
  return page.locator("thead select option:checked").allTextContents();
}

export async function sheetNames(page: Page) {
  await page.locator('.pages[data-state="current"]').waitFor({ state: "attached" });
  return page.locator(".class-sheet-name").allTextContents();
}
