import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import {
  card,
  disc,
  dragByTouch,
  hasFocus,
  middleOf,
  numberBox,
  peg,
  setting,
  specOf,
  textOf,
} from "./forms.ts";
import { assertAccessible, button, openSpec, root, settled, sizes } from "./support.ts";

const towers = (...discs: number[]) =>
  specOf(...discs.map((count) => `{kind: minimum-moves, discs: ${count}}`));
const handle = (page: Page, index: number) =>
  card(page, index).getByRole("button", { name: "Reorder" });
const answersOf = (page: Page) =>
  page
    .locator(".card-answer-text")
    .allTextContents()
    .then((all) => all.map((text) => text.trim()));

test("every sort in the picker has a sample, and gives a sound entry", async (t) => {
  const page = await openSpec(t, "puzzles: []\n");
  await page.getByText("No questions yet").waitFor();
  await assertAccessible(page);
  await button(page, "Add a question").click();
  const options: { group: string; label: string }[] = [];
  for (const group of ["Questions", "Headings and panels"]) {
    await page.getByRole("radio", { name: group }).check();
    const labels = await page.locator(".picker-label").allTextContents();
    await page
      .locator(".picker-sample img")
      .nth(labels.length - 1)
      .waitFor();
    await assertAccessible(page);
    options.push(...labels.map((label) => ({ group, label })));
  }
  assert.ok(options.length >= 28);
  await page.keyboard.press("Escape");
  for (const [index, { group, label }] of options.entries()) {
    await button(page, "Add a question").click();
    await page.getByRole("radio", { name: group }).check();
    await page.getByRole("dialog").getByRole("button", { name: label, exact: true }).click();
    await hasFocus(card(page, index).getByRole("button", { name: label, expanded: true }));
    await settled(page);
    const mistakes = await page
      .locator(".cards :is(.notice-error, .badge-error)")
      .allTextContents();
    assert.deepEqual(mistakes, [], label);
  }
  assert.equal(await page.locator(".card").count(), options.length);
});

test("a new question goes after the selected one", async (t) => {
  const page = await openSpec(t, towers(3, 5));
  await card(page, 0).locator(".card-head").click();
  await button(page, "Add a question").click();
  await page.getByRole("radio", { name: "Headings and panels" }).check();
  await button(page, "Heading").click();
  assert.match(await textOf(page), /discs: 3.*section.*discs: 5/s);
});

test("cards give the printed numbers, the answers and how they were checked", async (t) => {
  const page = await openSpec(
    t,
    specOf(
      "section: Warm-up",
      "{kind: minimum-moves, discs: [2, 4]}",
      "{kind: minimum-moves, discs: 40, pegs: 5}",
      "{kind: open, text: Why?}",
    ),
  );
  const texts = await page.locator(".card-head").allTextContents();
  assert.match(texts[1] ?? "", /^1–2 .*Answer 1: 3\b.*Checked.*Answer 2: 15\b.*Checked/);
  assert.match(texts[2] ?? "", /^3 .*By formula/);
  assert.match(texts[3] ?? "", /^4 .*Why\?.*Not checked/);
  assert.equal(await page.locator(".card-checked").count(), 2);
});

test("duplicate and delete keep the focus near, and can be undone", async (t) => {
  const page = await openSpec(t, towers(3, 5));
  await card(page, 0).locator(".card-head").click();
  await button(page, "Duplicate").click();
  await hasFocus(card(page, 1).locator(".card-head"));
  assert.equal(await textOf(page), towers(3, 3, 5));
  await button(page, "Delete").click();
  await hasFocus(card(page, 1).locator(".card-head"));
  await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  assert.equal(await textOf(page), towers(3, 3, 5));
  for (let left = 3; left > 0; left--) {
    await card(page, 0).locator(".card-head").click();
    await button(page, "Delete").click();
  }
  await hasFocus(button(page, "Add a question"));
});

test("new numbers change one question, or all", async (t) => {
  const random = (low: number) => `{kind: largest-tower, moves: ${low}..${low}000000000}`;
  const page = await openSpec(t, specOf(random(1), random(2)));
  const drawn = async (): Promise<string[]> => {
    await settled(page);
    return (await page.locator(".pages").textContent())?.match(/\d{1,3}(,\d{3})+/g) ?? [];
  };
  const first = await drawn();
  assert.equal(first.length, 2);
  await card(page, 0).locator(".card-head").click();
  await button(page, "New numbers").click();
  const second = await drawn();
  assert.notEqual(second[0], first[0]);
  assert.equal(second[1], first[1]);
  await button(page, "New numbers for all").click();
  assert.ok((await drawn()).every((number) => !second.includes(number)));
});

test("cards are reordered by keyboard, and it is announced", async (t) => {
  const page = await openSpec(t, towers(2, 3, 4));
  await card(page, 1).locator(".card-head").click();
  await handle(page, 0).press("ArrowDown");
  await hasFocus(handle(page, 1));
  await page.keyboard.press("ArrowDown");
  await hasFocus(handle(page, 2));
  await page.getByText("Fewest moves is now 3 of 3.").waitFor();
  assert.equal(await textOf(page), towers(3, 4, 2));
  assert.equal(await numberBox(page, "Discs").inputValue(), "3");
  await button(page, "Move down").click();
  await settled(page);
  assert.deepEqual(
    (await answersOf(page)).map((text) => Number.parseInt(text, 10)),
    [15, 7, 3],
  );
});

test("a drag scrolls a long list, and Escape calls it off", async (t) => {
  const discs = Array.from({ length: 12 }, (_, index) => index + 1);
  const page = await openSpec(t, towers(...discs));
  const { x, y } = await middleOf(handle(page, 0));
  const dragDown = async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, 400, { steps: 4 });
  };
  await dragDown();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  assert.equal(await textOf(page), towers(...discs));
  await dragDown();
  await page.mouse.move(x, 645);
  await page.waitForFunction(() => {
    const panel = document.querySelector("[role=tabpanel]");
    return panel && panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 1;
  });
  await page.mouse.up();
  assert.equal(await textOf(page), towers(...discs.slice(1), 1));
});

test("a whole job by keyboard alone", async (t) => {
  const page = await openSpec(t, "puzzles: []\n");
  const tabTo = async (target: Locator) => {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
      assert.ok(tabs < 80, `Tab never reaches ${target}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(button(page, "Add a question"));
  await page.keyboard.press("Enter");
  await tabTo(button(page, "Fewest moves"));
  await page.keyboard.press("Enter");
  await tabTo(numberBox(page, "Discs"));
  await page.keyboard.press("ArrowDown");
  await tabTo(setting(page, "start").getByRole("radio", { name: "Whole tower" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(disc(setting(page, "start"), 1));
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowRight"])
    await page.keyboard.press(key);
  await settled(page);
  assert.match(await textOf(page), /start: \{A: \[3\], B: \[2\], C: \[1\]\}/);
  assert.match((await answersOf(page))[0] ?? "", /^5\b/);
  await tabTo(button(page, "Download worksheet"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Enter"),
  ]);
  assert.match(download.suggestedFilename(), /\.pdf$/);
});

test("a whole job by touch", async (t) => {
  const page = await openSpec(t, towers(5), sizes.phone);
  await page.getByRole("radio", { name: "Edit" }).tap();
  await button(page, "Add a question").tap();
  await assertAccessible(page);
  await button(page, "Fewest moves").tap();
  await button(page, "Decrease Discs").tap();
  const start = setting(page, "start");
  await start.getByRole("radio", { name: "Place discs" }).tap();
  await dragByTouch(disc(start, 1), peg(start, "C"));
  await disc(start, 2).tap();
  await peg(start, "B").tap();
  await start.getByRole("button", { name: "Disc 2, on peg B" }).waitFor();
  await assertAccessible(page);
  await card(page, 1).locator(".card-head").tap();
  await dragByTouch(handle(page, 1), handle(page, 0));
  await settled(page);
  assert.deepEqual(
    (await answersOf(page)).map((text) => Number.parseInt(text, 10)),
    [5, 31],
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download key").tap(),
  ]);
  assert.match(download.suggestedFilename(), /key\.pdf$/);
});

const lessons = readdirSync(join(root, "puzzles")).filter((name) => name.endsWith(".yaml"));
for (const path of [...lessons.map((name) => `puzzles/${name}`), "tests/frozen/draws.yaml"]) {
  test(`opening each form of ${path} changes nothing`, async (t) => {
    const yaml = readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");
    const page = await openSpec(t, yaml);
    const visitEveryInput = () =>
      page.evaluate(() => {
        document.querySelector(".form-more")?.setAttribute("open", "");
        for (const input of document.querySelectorAll<HTMLElement>(".form :is(input, textarea)"))
          input.focus();
        return document.querySelectorAll(".form :is(.setting-typed, [aria-invalid])").length;
      });
    const heads = await page.locator(".card-head").all();
    assert.ok(heads.length > 0);
    for (const head of heads) {
      await head.dispatchEvent("click");
      assert.equal(await visitEveryInput(), 0);
    }
    await page.getByRole("tab", { name: "Sheet" }).click();
    assert.equal(await visitEveryInput(), 0);
    assert.equal(await textOf(page), yaml);
  });
}

test("a question whose answers are few is named, and leads to its card", async (t) => {
  const entries = ["{kind: minimum-moves, discs: 3..90}", "{kind: move-count, discs: 3..4}"];
  const page = await openSpec(t, `versions: 12\n${specOf(...entries)}`);
  await page.getByRole("tab", { name: "Class" }).click();
  await page.getByText(/Question 2 has only 2 different answers, and \d+ of the 12/).waitFor();
  assert.equal(await page.getByText(/Question 1 has/).count(), 0);
  await button(page, "Go to question 2").click();
  await page.getByText("Which disc", { exact: true }).waitFor();
});
