// The teacher's own words, and what the forms do to keep them true.

import assert from "node:assert/strict";
import { test } from "node:test";
import { numberBox, openCard, pick, retype, setting, specOf, textOf } from "./forms.ts";
import { dot, file, onPage, sees } from "./steps.ts";
import { button, choose, openSpec } from "./support.ts";

test("a picture joins the built-in question, and does not replace it", async (t) => {
  const page = await openSpec(t, specOf("{kind: minimum-moves, discs: 3}"));
  await openCard(page, 0);
  const add = setting(page, "text").getByRole("button", { name: "Add a picture" });
  await choose(page, () => add.click(), [file("dot.png", dot)]);
  await page.getByRole("textbox", { name: "Description of dot.png" }).fill("A dot");
  await onPage(page, "A dot");
  await onPage(page, "What is the smallest number of moves");
});

test("changing a puzzle under fixed wording is pointed out", async (t) => {
  const page = await openSpec(t, specOf("{kind: minimum-moves, discs: 3, text: Move 3 discs.}"));
  await openCard(page, 0);
  await button(page, "Increase Discs").click();
  await sees(page, "Check that your own wording still fits");
  await sees(page, "This wording speaks of 3 discs, but the puzzle that is solved has 4.");
});

test("a look at another sort of hint loses nothing", async (t) => {
  const yaml = specOf("{kind: minimum-moves, discs: 3, hint: Start small.}");
  const page = await openSpec(t, yaml);
  await openCard(page, 0);
  await pick(page, "hint", "Built-in");
  await pick(page, "hint", "My own");
  assert.equal(await textOf(page), yaml);
});

test("marks start from what the page prints, and a number out of range is a mistake", async (t) => {
  const page = await openSpec(t, specOf("{kind: minimum-moves, discs: 3}"));
  await openCard(page, 0);
  await button(page, "Increase Marks").click();
  await onPage(page, "3 marks");
  await retype(numberBox(page, "Discs"), "150");
  await button(page, "Download worksheet").click();
  await page.getByRole("dialog").getByText("150 is out of range").waitFor();
});
