import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import {
  addClass,
  frozen,
  isSaved,
  onPage,
  pdfs,
  restore,
  savedNames,
  sees,
  setTitle,
  small,
  stored,
} from "./steps.ts";
import {
  button,
  downloaded,
  fromMenu,
  linkTo,
  newTab,
  openGallery,
  openSpec,
  pageUrl,
  settled,
} from "./support.ts";

async function secondTab(first: Page, before?: () => void) {
  const page = await first.context().newPage();
  if (before) await page.addInitScript(before);
  await page.goto(pageUrl);
  await page.locator(".saved-open").click();
  await settled(page);
  return page;
}

test("work survives a reload, and a crash of the tab", async (t) => {
  const page = await openSpec(t, small);
  await setTitle(page, "Reloaded");
  await isSaved(page);
  await page.reload();
  await onPage(page, "Reloaded");
  await setTitle(page, "Crashed");
  await isSaved(page);
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const next = await secondTab(page);
  await onPage(next, "Crashed");
  assert.deepEqual(await savedNames(next), ["Untitled"]);
});

test("a second tab follows the first, both ways", async (t) => {
  const first = await openSpec(t, small);
  await setTitle(first, "One");
  await isSaved(first);
  const second = await secondTab(first);
  await setTitle(second, "Two");
  await onPage(first, "Two");
  await setTitle(first, "Three");
  await onPage(second, "Three");
  assert.deepEqual(await savedNames(second), ["Untitled"]);
  await fromMenu(second, "Actions for Untitled", "Delete");
  await sees(first, "Deleted in another tab");
  await setTitle(first, "Four");
  await sees(second, "Four");
});

test("a tab that missed a change keeps both copies", async (t) => {
  const first = await openSpec(t, small);
  await setTitle(first, "One");
  await isSaved(first);
  const deaf = await secondTab(first, () => {
    BroadcastChannel.prototype.addEventListener = Function.prototype as () => void;
  });
  await setTitle(first, "From the first");
  await isSaved(first);
  await setTitle(deaf, "From the second");
  await sees(deaf, "Both are kept");
  await isSaved(deaf);
  await deaf.reload();
  await onPage(deaf, "From the second");
  assert.deepEqual(await savedNames(deaf), ["Untitled (copy)", "Untitled"]);
  await sees(deaf, "From the first");
});

test("a class list is stored only while the teacher asks for it", async (t) => {
  const page = await openSpec(t, small);
  await addClass(page);
  await setTitle(page, "With a class");
  await isSaved(page);
  assert.doesNotMatch(await stored(page), /Sam Lee/);
  await page.getByRole("tab", { name: "Class" }).click();
  await page.getByLabel("Keep this class list").check();
  await isSaved(page);
  await page.reload();
  await onPage(page, "Zoë O’Brien");
  await page.getByRole("tab", { name: "Class" }).click();
  await page.getByLabel("Keep this class list").uncheck();
  await isSaved(page);
  assert.doesNotMatch(await stored(page), /Sam Lee/);
});

test("a class list that was not kept is missed aloud, until it is added or waved away", async (t) => {
  const page = await openSpec(t, small);
  const notice = page.getByText("had a class list, which was not kept");
  await addClass(page);
  await isSaved(page);
  await page.reload();
  await notice.waitFor();
  await addClass(page);
  await notice.waitFor({ state: "detached" });
  await page.reload();
  await button(page, "Go on without it").click();
  await isSaved(page);
  await page.reload();
  await onPage(page, "Small");
  assert.equal(await notice.count(), 0);
});

test("names that are typed but not in use stop a download", async (t) => {
  const page = await openSpec(t, small);
  await page.getByRole("tab", { name: "Class" }).click();
  await page.locator(".class-names").fill("Sam Lee");
  await button(page, "Download worksheet").click();
  await sees(page, "are not in use yet");
  await page.keyboard.press("Escape");
  await page.locator(".class-names").fill("");
  assert.equal((await pdfs(page)).size, 2);
});

const faults = {
  "not letting the page save":
    "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
  "no room left":
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
};
for (const [sentence, fault] of Object.entries(faults)) {
  test(`storage that fails says “${sentence}”, and the work goes on`, async (t) => {
    const page = await newTab(t);
    await page.addInitScript(fault);
    await page.goto(linkTo(small));
    await setTitle(page, "Unsaved");
    await sees(page, sentence);
    assert.equal((await pdfs(page)).size, 2);
    const { bytes } = await downloaded(page, () => button(page, "Save as a file").click());
    assert.equal(String(bytes), small.replace("Small", "Unsaved"));
    assert.deepEqual(await savedNames(page), ["Untitled"]);
    await page.getByRole("button", { name: /Not saved/ }).click();
    await onPage(page, "Unsaved");
  });
}

async function openFrozen(t: TestContext, file: string) {
  const page = await openGallery(t);
  const json = readFileSync(frozen(file), "utf8");
  await restore(page, json);
  await page.reload();
  await page.getByRole("button", { name: /^Year 7/ }).click();
  await onPage(page, "Frozen in the browser");
  return page;
}

test("a saved choice of tab, columns and rows still holds", async (t) => {
  const page = await openFrozen(t, "editor-saved-tab.json");
  const sheets = await page.getByLabel("Sheet in view").locator("option").allTextContents();
  assert.deepEqual(sheets, ["Ada Okoro", "Theo Vance"]);
});

test("a saved choice of pupils' languages still holds, and so does that of the controls", async (t) => {
  const page = await openFrozen(t, "editor-saved-languages.json");
  await page.evaluate('localStorage.setItem("worksheet-editor-language", "fr")');
  await page.reload();
  await page.getByRole("tab", { name: "Classe" }).click();
  await page.locator(".class-sheet").first().waitFor();
  const sheets = await page.locator(".class-sheet").allTextContents();
  assert.deepEqual(
    sheets.map((sheet) => sheet.split(/\s+/).slice(0, -1).join(" ")),
    ["Ada Okoro", "Lucía Vega Español", "Theo Vance Polski", "Iryna Bondar"],
  );
});

test("work saved in the first format still opens", async (t) => {
  const page = await openFrozen(t, "editor-saved-1.json");
  const sheets = await page.getByLabel("Sheet in view").locator("option").allTextContents();
  assert.deepEqual(sheets, ["Zoë O’Brien", "Sam Lee", "Spare 1"]);
  assert.ok((await pdfs(page)).get("Year 7-worksheet.pdf")?.includes("/Image"));
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Fonts" }).click();
  await sees(page, "one-letter.ttf");
});
