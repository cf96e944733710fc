// The teacher's main job, for browsers that Playwright cannot drive. The pupils are made up.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { commandFiles, pageUrl, root, scratchFolder } from "./programs.ts";

/** Elements are named by XPath, and each step waits for its element. */
export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  find(path: string): Promise<unknown>;
  click(path: string): Promise<unknown>;
  /** Presses End, and then types where the focus is. */
  type(text: string): Promise<unknown>;
  /** The bytes of a file that the browser has saved whole, or else null. */
  saved(name: string): Promise<Buffer | null>;
}

const NAMES = "Sam Lee\nZoë O’Brien\nAnne-Marie Dubois";

const button = (name: string) => `//button[normalize-space()="${name}" or @aria-label="${name}"]`;
const pageWith = (text: string) =>
  `//*[@data-state="current"]//*[@class="page"][img][contains(., "${text}")]`;

/** What has just appeared may still scroll in the next frame, and a click would then miss it. */
export const TWO_FRAMES =
  "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";

export async function until<Found>(what: string, look: () => Promise<Found | null>) {
  for (let tries = 0; tries < 600; tries++) {
    const found = await look();
    if (found) return found;
    await pause(100);
  }
  throw new Error(`gave up waiting for ${what}`);
}

function expectedFiles() {
  const folder = scratchFolder();
  const quiz = readFileSync(join(root, "puzzles/quiz.yaml"), "utf8");
  const edited = quiz
    .replace("discs: 5\n", "discs: 6\n    marks: 7\n")
    .replace("Hanoi quiz", "Hanoi quiz 7B");
  writeFileSync(join(folder, "quiz.yaml"), edited);
  writeFileSync(join(folder, "class.txt"), NAMES);
  return commandFiles(
    join(folder, "quiz.yaml"),
    "--roster",
    join(folder, "class.txt"),
    "--format",
    "pdf",
  );
}

export async function mainJob(driver: Driver) {
  await driver.open(pageUrl);
  await driver.click(button("Class quiz"));
  await driver.find(pageWith("Tower of Hanoi quiz"));

  await driver.click(button("Edit question 2"));
  await driver.click(`//*[@data-key="discs"]//*[@role="spinbutton"]/following-sibling::button`);
  await driver.click(button("YAML"));
  await driver.click(`//*[contains(@class, "cm-line")][normalize-space()="discs: 6"]`);
  await driver.type("\nmarks: 7");
  await driver.find(pageWith("7 marks"));
  await driver.click(button("Sheet"));
  await driver.click(`//input[@aria-label="Title"]`);
  await driver.type(" 7B");
  await driver.find(pageWith("Tower of Hanoi quiz 7B"));

  await driver.click(button("Class"));
  await driver.click("//textarea");
  await driver.type(NAMES);
  await driver.click(button("Use these names"));
  await driver.click(button("Use 3 pupils"));
  await driver.find(pageWith("Sam Lee"));

  const expected = expectedFiles();
  for (const part of ["worksheet", "key"]) {
    const name = `quiz-${part}.pdf`;
    await driver.click(button(`Download ${part}`));
    const bytes = await until(name, () => driver.saved(name));
    assert.ok(expected.get(name)?.equals(bytes), `${name} is the command's`);
  }

  await driver.find(`//*[@data-status="saved"]`);
  await driver.reload();
  await driver.find(`${pageWith("Tower of Hanoi quiz 7B")}[not(contains(., "Sam Lee"))]`);
}
