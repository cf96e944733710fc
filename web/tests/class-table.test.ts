// Every pupil here is made up.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { columnsOf, letterOf, withRole } from "../src/class/roles.ts";
import {
  agree,
  column,
  nameBox,
  openClass,
  paste,
  printed,
  read,
  roles,
  roster,
  sheetNames,
  tick,
} from "./classes.ts";
import { assertAccessible, button, choose } from "./support.ts";

test("the table shows the columns and rows that were taken, and the printed names", async (t) => {
  const page = await openClass(t);
  await paste(page, 'Year 7 maths\n\nName,ID,Form\n"Lee, Sam",11,7B\nZoë Park,14,7B\nTotal,2');
  assert.deepEqual(await roles(page), ["Name", "ID", "Not used"]);
  assert.deepEqual(await printed(page), [
    "Left out",
    "Headings",
    "Sam Lee",
    "Zoë Park",
    "Left out",
  ]);
  await assertAccessible(page);

  await tick(page, 4).uncheck();
  await tick(page, 6).check();
  assert.deepEqual(await printed(page), ["Left out", "Headings", "Left out", "Zoë Park", "Total"]);
  await agree(page);
  assert.deepEqual(await sheetNames(page), ["Zoë Park", "Total"]);
});

test("cells with no headings wait for the teacher to say which hold the names", async (t) => {
  const page = await openClass(t);
  await paste(page, "red\tLee\tSam\nblue\tPark\tZoë");
  await page.getByText("Which column holds the names?").waitFor();
  assert.ok(await button(page, "Use this list").isDisabled());
  await assertAccessible(page);

  await column(page, 1).selectOption("Surname");
  await column(page, 2).selectOption("First name");
  await column(page, 0).selectOption("Group");
  assert.deepEqual(await printed(page), ["Sam Lee", "Zoë Park"]);
  await agree(page);
  assert.deepEqual(await page.locator(".class-sheet .class-tag").allTextContents(), [
    "red",
    "blue",
  ]);
  await button(page, "Columns and rows").click();
  await read(page);
  assert.deepEqual(await roles(page), ["Group", "Surname", "First name"]);
});

test("a role leaves the column that had it, and half a name finds its other half", () => {
  const none = { name: [], id: null, group: null, textSize: null, language: null };
  assert.deepEqual(columnsOf(withRole({ id: 0 }, 1, "id")), { ...none, id: 1 });
  assert.deepEqual(columnsOf(withRole({ name: 0 }, 0, "id")), { ...none, id: 0 });
  assert.deepEqual(columnsOf(withRole({ name: 0 }, 1, "surname")).name, [0, 1]);
  assert.deepEqual(columnsOf(withRole({ name: 0 }, 1, "first")).name, [1, 0]);
  assert.deepEqual(columnsOf(withRole({ name: 0 }, 0, "first")).name, [0]);
  assert.deepEqual(columnsOf(withRole({ first: 0, surname: 1 }, 2, "name")).name, [2]);
  assert.deepEqual([0, 25, 26, 255].map(letterOf), ["A", "Z", "AA", "IV"]);
});

test("a mistake shows at its row, and a change of column puts it right", async (t) => {
  const page = await openClass(t);
  await paste(page, "Name,ID\nSam Lee,70\nZoë Park,70\nAnn Ho,90");
  const note = page.locator("tr", { has: tick(page, 3) }).locator("+ tr");
  assert.match(await note.innerText(), /The ID 70 is also on row 2/);
  assert.ok(await button(page, "Use this list").isDisabled());
  await assertAccessible(page);

  await column(page, 1).selectOption("Not used");
  await agree(page);
  assert.deepEqual(await sheetNames(page), ["Sam Lee", "Zoë Park", "Ann Ho"]);
});

test("editing the names again keeps the teacher's columns and ticks", async (t) => {
  const page = await openClass(t);
  const cells = "red\tSam\tLee\nblue\tZoe\tPark\nred\tAnn\tHo";
  await paste(page, cells);
  await column(page, 1).selectOption("Name");
  await column(page, 2).selectOption("Surname");
  await tick(page, 3).uncheck();
  await agree(page);

  await button(page, "Edit names").click();
  assert.equal(await nameBox(page).inputValue(), cells);
  await paste(page, `blue\tBo\tNg\n${cells.replace("Zoe", "Zoë")}`);
  assert.deepEqual(await printed(page), ["Bo Ng", "Sam Lee", "Zoë Park", "Left out"]);
  await agree(page);
  await button(page, "Undo").click();
  assert.deepEqual(await sheetNames(page), ["Sam Lee", "Zoe Park"]);
});

test("closing the table changes nothing, and offers the way back to it", async (t) => {
  const page = await openClass(t);
  await paste(page, "Sam Lee\nZoë Park");
  await tick(page, 1).uncheck();
  await page.keyboard.press("Escape");
  await button(page, "Go back to the table").waitFor();
  assert.deepEqual(await sheetNames(page), []);
  assert.equal(await nameBox(page).inputValue(), "Sam Lee\nZoë Park");
  await button(page, "Go back to the table").click();
  assert.deepEqual(await printed(page), ["Left out", "Zoë Park"]);
});

test("a dropped workbook is read like its CSV, and its names can be edited", async (t) => {
  const page = await openClass(t);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "class.xlsx"));
      return transfer;
    },
    [...readFileSync(roster("class.xlsx"))],
  );
  await page.locator(".class-panel").dispatchEvent("drop", { dataTransfer });
  const lines = readFileSync(roster("class.csv"), "utf8").trim().split("\n").slice(1);
  const expected = ["Left out", "Headings", ...lines.map((line) => line.split(",")[0])];
  assert.deepEqual(await printed(page), expected);
  assert.deepEqual(await roles(page), ["Name", "ID", "Group", "Text size"]);

  await button(page, "Edit names").click();
  await paste(page, (await nameBox(page).inputValue()).replace("Sam Lee", "Sam Li"));
  assert.deepEqual(await printed(page), expected.with(2, "Sam Li"));
});

for (const name of ["year.xlsx", "year.xls", "year.ods"]) {
  test(`a tab of ${name} is chosen, with its merged cells and hidden rows`, async (t) => {
    const page = await openClass(t);
    const file = { name, mimeType: "application/zip", buffer: readFileSync(roster(name)) };
    await choose(page, () => button(page, "Choose a class list…").click(), file);
    await page.getByText("Which one holds the class?").waitFor();
    assert.ok(await button(page, "Use this list").isDisabled());
    const tab = page.getByRole("dialog").getByRole("combobox", { name: /^Tab/ });

    await tab.selectOption("7B & 7C");
    await page.getByText("2 hidden rows").waitFor();
    await assertAccessible(page);
    await button(page, "Untick the hidden rows").click();
    const shown = ["Headings", "Ada Okoro", "Left out", "Theo Vance", "Left out"];
    assert.deepEqual(await printed(page), shown);

    await tab.selectOption("7A");
    await button(page, "Use 5 pupils").waitFor();
    assert.deepEqual(await roles(page), ["Name", "ID", "Group", "Text size"]);
    await agree(page);
    assert.equal((await sheetNames(page)).length, 5);
    const groups = await page.locator(".class-sheet .class-tag").allTextContents();
    assert.deepEqual(groups, ["support", "support", "support", "choir, stretch"]);

    await button(page, "Edit names").click();
    assert.match(await nameBox(page).inputValue(), /Cy Fox\t1004\tchoir, stretch/);
  });
}

test("a doubt says what to tick, and two surnames are both printed", async (t) => {
  const page = await openClass(t);
  await paste(page, "Wer\nSam Lee\nZoë Park");
  await page.getByText("may be a heading. If it is no pupil, untick its row.").waitFor();
  await page.keyboard.press("Escape");

  await paste(page, "Nombre;Apellido 1;Apellido 2\nLucía;García;Soto");
  assert.deepEqual(await roles(page), ["First name", "Surname", "Second surname"]);
  assert.deepEqual(await printed(page), ["Headings", "Lucía García Soto"]);
  await column(page, 2).selectOption("Not used");
  assert.deepEqual(await printed(page), ["Headings", "Lucía García"]);
});

test("a file that is no class list is refused with the reason", async (t) => {
  const page = await openClass(t);
  const file = { name: "song.csv", mimeType: "text/csv", buffer: Buffer.from([0, 0, 0, 1, 2]) };
  await choose(page, () => button(page, "Choose a class list…").click(), file);
  await page.getByRole("dialog").getByText("is not a plain text file").waitFor();
  assert.ok(await button(page, "Use this list").isDisabled());
});

test("one form is picked out of a list of 10,000", async (t) => {
  const page = await openClass(t);
  const rows = Array.from({ length: 10_000 }, (_, at) => {
    return `Pupil No${at},${5000 + 3 * at},${at % 2000 === 1999 ? "Émeraude" : "Ruby"}`;
  });
  const buffer = Buffer.from(["Name,ID,Form", ...rows].join("\n"));
  const file = { name: "school.csv", mimeType: "text/csv", buffer };
  await choose(page, () => button(page, "Choose a class list…").click(), file);
  assert.equal((await printed(page)).length, 100);
  await button(page, "Later rows").click();
  await page.getByText("101 to 200 of 10,001").waitFor();

  await page.getByLabel("Every row is a pupil").uncheck();
  await page.getByLabel("Find in the list").fill("emeraude");
  await tick(page, 2001).click();
  await tick(page, 8001).click({ modifiers: ["Shift"] });
  await button(page, "Use 4 pupils").waitFor();
  await page.getByLabel("Every row that was found is a pupil").check();
  await agree(page);
  assert.deepEqual(
    await sheetNames(page),
    [1, 3, 5, 7, 9].map((at) => `Pupil No${at}999`),
  );
});

test("a warning in a long list is reached from the panel", async (t) => {
  const page = await openClass(t);
  const names = [..."abcdefghijklmnoa"].map((letter) => `Sam Le${letter}`);
  await paste(page, names.join("\n"));
  await agree(page);
  await page.getByRole("tabpanel").getByRole("button", { name: "Show me" }).click();
  assert.deepEqual(await printed(page), ["Sam Lea"]);
  await page.getByRole("dialog").getByText("is also on row 1").waitFor();
  await page.getByLabel("Only rows with a problem (1)").uncheck();
  assert.deepEqual(await printed(page), names);
});
