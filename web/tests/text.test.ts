import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import { assertAccessible, button, openSpec, settled } from "./support.ts";

const SPEC = `# For Monday 😀
title: Towers
puzzles:
  - kind: minimum-moves
    discs: 3 # easy
  - kind: move-count
    discs: 5
    disc: smallest
`;

const editor = (page: Page) => page.getByRole("textbox", { name: "The worksheet as YAML" });
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const textOf = async (page: Page) => (await page.locator(".cm-line").allTextContents()).join("\n");

async function openText(t: TestContext, yaml = SPEC) {
  const page = await openSpec(t, yaml);
  await tab(page, "YAML");
  return page;
}

async function toEndOf(page: Page, line: string) {
  await page.locator(".cm-line", { hasText: line }).click();
  await page.keyboard.press("End");
}

test("typing redraws the page, in colours that the content security policy allows", async (t) => {
  const page = await openText(t);
  assert.equal(await textOf(page), SPEC);
  await toEndOf(page, "title:");
  await page.keyboard.type(" of Hanoi");
  await page.locator(".page", { hasText: "Towers of Hanoi" }).waitFor();
  const style = (selector: string, property: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
  assert.notEqual(await style(".tok-propertyName", "color"), await style(".cm-line", "color"));
  assert.equal(await style(".cm-scroller", "display"), "flex");
  await assertAccessible(page);
});

test("the forms and the text share one history", async (t) => {
  const page = await openSpec(t, SPEC);
  await button(page, "Edit question 1").click();
  await page.getByRole("spinbutton", { name: "Discs", exact: true }).fill("4");
  await tab(page, "YAML");
  const afterForm = SPEC.replace("3 # easy", "4 # easy");
  assert.equal(await textOf(page), afterForm);
  await toEndOf(page, "title:");
  await page.keyboard.type(" of Hanoi");
  await toEndOf(page, "# easy");
  await page.keyboard.type("ish");

  const afterTitle = afterForm.replace("Towers", "Towers of Hanoi");
  for (const [keys, expected] of [
    ["z", afterTitle],
    ["z", afterForm],
    ["z", SPEC],
    ["Shift+Z", afterForm],
    ["y", afterTitle],
  ]) {
    await page.keyboard.press(`ControlOrMeta+${keys}`);
    assert.equal(await textOf(page), expected);
  }
  await page.keyboard.type("!");
  assert.equal(await textOf(page), afterTitle.replace("Hanoi", "Hanoi!"));
});

test("the cursor stays put when a form adds a line above it", async (t) => {
  const page = await openText(t, SPEC.replace("discs: 5", "discs: 5..9"));
  await toEndOf(page, "# easy");
  await tab(page, "Class");
  await page.getByRole("spinbutton", { name: "Different versions" }).fill("2");
  await tab(page, "YAML");
  await editor(page).focus();
  await page.keyboard.type("!");
  assert.match(await textOf(page), /versions: 2\n.*# easy!\n/s);
});

test("a mistake is underlined where it is, explained, and reached from the list", async (t) => {
  const page = await openText(t, SPEC.replace("discs: 5", "dizcs: 5").replaceAll("\n", "\r\n"));
  const underlined = page.locator(".cm-lintRange-error");
  assert.deepEqual(await underlined.allTextContents(), ["dizcs"]);
  await underlined.hover();
  await page.locator(".cm-diagnostic", { hasText: "Did you mean discs?" }).waitFor();
  const item = page.getByRole("button", { name: /Mistake.*dizcs.*Did you mean.*Line 7/ });
  await item.hover();
  await assertAccessible(page);

  await item.press("Enter");
  await page.keyboard.type("discs");
  await item.waitFor({ state: "detached" });
  await settled(page);
  assert.equal(await underlined.count(), 0);
});

test("a warning is underlined and listed too", async (t) => {
  const page = await openText(t, SPEC.replace("3 # easy", "3..6\n    solution: It is seven."));
  await page.getByRole("button", { name: /Warning.*stays the same.*Line 6/ }).waitFor();
  assert.deepEqual(await page.locator(".cm-lintRange-warning").allTextContents(), ["It is seven."]);
});

test("text that is too broken for the forms leads to its mistake", async (t) => {
  const page = await openSpec(t, "title: Towers\npuzzles: [{kind: open\n");
  await page.locator(".pages").getByRole("button", { name: "Open the YAML tab" }).click();
  await editor(page).and(page.locator(":focus")).waitFor();
  await page.getByRole("list", { name: "Mistakes and warnings" }).getByText("Line 2").waitFor();
});

test("completion offers keys and then their values", async (t) => {
  const page = await openText(t);
  const pick = (name: RegExp) => page.getByRole("option", { name }).click();
  await toEndOf(page, "# easy");
  await page.keyboard.type("\nrul");
  await page.getByRole("option", { name: /^rules/ }).waitFor();
  await assertAccessible(page);
  await pick(/^rules/);
  await pick(/^cyclic/);
  await page.keyboard.press("Enter");
  await button(page, "Suggest").click();
  await pick(/^marks/);
  await page.keyboard.type("2");
  assert.equal(await textOf(page), SPEC.replace("easy", "easy\n    rules: cyclic\n    marks: 2"));
});

test("a whole worksheet can be typed out without a suggestion getting in the way", async (t) => {
  const page = await openText(t);
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  for (const line of ["puzzles:", "- kind: minimum-moves", "discs: 4", "goal: B"]) {
    await page.keyboard.type(line);
    await settled(page);
    await page.keyboard.press("Enter");
  }
  assert.match(
    await textOf(page),
    /^puzzles:\n( *)- kind: minimum-moves\n\1 {2}discs: 4\n\1 {2}goal: B\n/,
  );
});

test("the cursor and the selected question follow each other", async (t) => {
  const page = await openSpec(t, SPEC);
  await button(page, "Edit question 2").click();
  await tab(page, "YAML");
  const marked = () => page.locator(".text-selected").allTextContents();
  assert.deepEqual(await marked(), SPEC.split("\n").slice(5, 8));
  await editor(page).focus();
  await page.keyboard.press("ArrowUp");
  await button(page, "Edit question 1").and(page.locator('[aria-current="true"]')).waitFor();
  assert.deepEqual(await marked(), SPEC.split("\n").slice(3, 5));
  await page.keyboard.press("ControlOrMeta+Home");
  assert.deepEqual(await marked(), []);
});

test("Tab leaves the text, either way, and changes nothing", async (t) => {
  const page = await openText(t);
  for (const key of ["Tab", "Shift+Tab"]) {
    await editor(page).press(key);
    assert.equal(await page.locator(".cm-editor :focus").count(), 0);
  }
  assert.equal(await textOf(page), SPEC);
});
