import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { pagesIn, releasedTemplate } from "./printing.js";
import { here, launch, program, scratchFolder } from "./support.js";

const lesson = (title, lines = 8) =>
  `title: ${title}\npuzzles: [{kind: minimum-moves, discs: [3, 4, 5, 6, 7, 8], lines: ${lines}}]`;
const PUPILS = ["Ana Madeup", "Ben Invented", "Cy Fictional", "Di Pretend", "Eli Imagined"];
const roster = (names) => ["Name", ...names].join("\n");
const scratch = scratchFolder();
let browser;

before(async () => (browser = await launch()));
after(() => browser.close());

// `files` are written beside the spec. A class.csv is the roster, and mine/ holds templates.
async function preview(context, text, files = {}) {
  const folder = mkdtempSync(join(scratch, "preview-"));
  const save = (text, name = "lesson.yaml") => writeFileSync(join(folder, name), text);
  mkdirSync(join(folder, "mine"));
  copyFileSync(join(here, "dot.png"), join(folder, "dot.png"));
  for (const [name, text] of Object.entries(files)) save(text, name);
  save(text);
  const flags = ["--no-open", "--templates", "mine", ...("class.csv" in files ? ["--roster", "class.csv"] : [])];
  const server = spawn(program, ["preview", "lesson.yaml", ...flags], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
  context.after(() => page.close());
  await page.goto(line.match(/http:\S+/)[0]);
  return { page, save, server, folder };
}

async function shows(page, part, text) {
  await page.frameLocator(`#${part}`).getByText(text).first().waitFor({ state: "attached" });
  await page.waitForLoadState();
}

const question = (page, part, pupil, number) =>
  page.frameLocator(`#${part}`).locator(`.sheet${pupil ? `[aria-label="${pupil}"]` : ""} [aria-label="Question ${number}"]`).first();

const topOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().top);

// Returns once the page has heard of the scroll.
const scrollTo = (locator, top) =>
  locator.evaluate((element, top) => {
    scrollBy(0, element.getBoundingClientRect().top - top);
    return new Promise((done) => addEventListener("scroll", () => done(), { once: true }));
  }, top);

async function assertAt(locator, top) {
  const found = await topOf(locator);
  assert.ok(Math.abs(found - top) < 3, `it is at ${found}, and not at ${top}`);
}

test("it shows the PDF's own pages, and how many there are", async (context) => {
  const { page } = await preview(context, lesson("Monday"));
  const frame = page.frameLocator("#worksheet");
  const count = await frame.locator(".page").count();
  assert.ok(count > 1);
  await page.getByRole("link", { name: `Worksheet PDF ${count} pages` }).waitFor();
  await frame.locator(".caption").getByText(`Page 2 of ${count}`).waitFor();
  await frame.locator(".page img").first().evaluate((image) => image.decode());
});

test("a save refreshes the page, which keeps its tab and its place in each document", async (context) => {
  const { page, save } = await preview(context, lesson("Monday"));
  await scrollTo(question(page, "worksheet", null, 3), 50);
  await page.getByRole("button", { name: "Answer key" }).click();
  await scrollTo(question(page, "key", null, 2), 20);

  save(lesson("Friday"));
  await shows(page, "key", "Friday");
  assert.deepEqual([await page.isVisible("#worksheet"), await page.isVisible("#key")], [false, true]);
  await assertAt(question(page, "worksheet", null, 3), 50);
  await assertAt(question(page, "key", null, 2), 20);
});

test("it stays with a pupil's question through new lines, a new roster and a reload", async (context) => {
  const { page, save } = await preview(context, lesson("Monday"), { "class.csv": roster(PUPILS) });
  const place = question(page, "worksheet", "Di Pretend", 4);
  await scrollTo(place, 40);
  save(lesson("Friday", 2));
  await shows(page, "worksheet", "Friday");
  await assertAt(place, 40);

  save(roster(["Al Newcomer", ...PUPILS]), "class.csv");
  await shows(page, "worksheet", "Al Newcomer");
  await assertAt(place, 40);
  await page.reload();
  await assertAt(place, 40);
  assert.equal(await page.getByLabel("Go to").inputValue(), "Di Pretend");

  await page.getByLabel("Show as a web page").check();
  await page.frameLocator("#worksheet").locator(".masthead").first().waitFor();
  await page.frame("worksheet").waitForLoadState();
  assert.equal(await page.getByLabel("Go to").inputValue(), "Di Pretend");
  assert.ok(Math.abs((await topOf(place)) - 40) < 20);
});

test("the menu goes to a pupil's sheet, and to their row in the key", async (context) => {
  const { page } = await preview(context, lesson("Monday"), { "class.csv": roster(PUPILS) });
  await page.getByLabel("Go to").selectOption("Cy Fictional");
  await assertAt(page.frameLocator("#worksheet").getByRole("article", { name: "Cy Fictional" }), 0);
  const rows = page.frameLocator("#key").locator(".row");
  assert.ok((await topOf(rows.nth(1))) < 0 && (await topOf(rows.nth(2))) >= 0);
});

test("printing gives every page of the document on show, and nothing else", async (context) => {
  const { page } = await preview(context, `logo: dot.png\n${lesson("Monday", 14)}`);
  const counts = [];
  for (const [name, part] of [["Worksheet", "worksheet"], ["Answer key", "key"]]) {
    await page.getByRole("button", { name }).click();
    counts.push(await page.frameLocator(`#${part}`).locator(".page").count());
    assert.equal(pagesIn(await page.pdf({ preferCSSPageSize: true })), counts.at(-1));
  }
  assert.notEqual(counts[0], counts[1]);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.deepEqual([await page.isVisible("header"), await page.isVisible("#printout")], [false, true]);
});

test("a document of very many pages prints only the advice to use its PDF", async (context) => {
  const { page } = await preview(context, "versions: 101\npuzzles: [{kind: minimum-moves, discs: 3}]");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  assert.match(await page.locator("body").innerText(), /^This document is too long to print[^\n]*$/);
});

test("a link in the teacher's text opens in a new tab", async (context) => {
  const { page, save } = await preview(context, lesson("Monday"));
  const address = new URL("/stamp", page.url()).href;
  save(`instructions: "See [here](${address})."\n${lesson("Friday")}`);
  await shows(page, "worksheet", "Friday");
  for (const form of [".page", ".masthead"]) {
    await page.getByLabel("Show as a web page").setChecked(form === ".masthead");
    await page.frameLocator("#worksheet").locator(form).first().waitFor();
    await page.frame("worksheet").waitForLoadState();
    const opened = page.context().waitForEvent("page");
    await page.frameLocator("#worksheet").getByRole("link", { name: "here" }).click();
    await (await opened).waitForURL(address);
    await page.bringToFront();
    await shows(page, "worksheet", "Friday");
  }
});

test("a build that is under way says so, and that the PDFs are old", async (context) => {
  const { page, save, folder } = await preview(context, lesson("Monday"), { "class.csv": roster(PUPILS) });
  // The build waits at a roster that is a pipe, until something is written to it.
  const [list, pipe] = ["class.csv", "pipe"].map((name) => join(folder, name));
  execFileSync("mkfifo", [pipe]);
  renameSync(pipe, list);
  const writer = await open(list, "w");
  await page.getByText("Making the new version").waitFor();
  await page.getByRole("link", { name: "Key PDF (old version)" }).waitFor();

  save(roster(["Al Newcomer"]), "pipe");
  renameSync(pipe, list);
  await writer.writeFile(roster(["Al Newcomer"]));
  await writer.close();
  await shows(page, "worksheet", "Al Newcomer");
  await page.getByRole("link", { name: /^Key PDF \d/ }).waitFor();
  await page.getByText("Refreshes when you save").waitFor();
});

test("a mistake appears as text, and goes when it is mended", async (context) => {
  const { page, save } = await preview(context, lesson("Monday"));
  save("puzzles: [{kind: <b>bold</b>}]");
  assert.match(await page.getByRole("alert").textContent(), /lesson\.yaml:1[^]*<b>bold<\/b>/);
  await shows(page, "worksheet", "Monday");
  await page.getByRole("link", { name: "Worksheet PDF (old version)" }).waitFor();

  save(lesson("Friday"));
  await shows(page, "worksheet", "Friday");
  assert.equal(await page.getByRole("alert").count(), 0);
});

for (const name of ["preview.html", "preview.css", "preview.js"]) {
  test(`the first release's ${name} still shows, switches and refreshes`, async (context) => {
    const files = { "class.csv": roster(PUPILS), [`mine/${name}`]: releasedTemplate(name) };
    const { page, save } = await preview(context, lesson("Monday"), files);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await scrollTo(question(page, "worksheet", "Ben Invented", 2), 40);
    await page.getByRole("button", { name: "Answer key" }).click();
    save(lesson("Friday"));
    await shows(page, "key", "Friday");
    assert.deepEqual([await page.isVisible("#worksheet"), await page.isVisible("#key")], [false, true]);
    await assertAt(question(page, "worksheet", "Ben Invented", 2), 40);
    assert.equal(await page.getByLabel("Go to").isVisible(), name === "preview.css");
    assert.deepEqual(errors, []);
  });
}

test("a spec that is broken from the start comes to life", async (context) => {
  const { page, save } = await preview(context, "puzzles: [");
  assert.ok(await page.getByRole("alert").isVisible());
  save(lesson("Friday"));
  await shows(page, "worksheet", "Friday");
});

test("the PDFs are a click away", async (context) => {
  const { page } = await preview(context, lesson("Monday"));
  for (const name of ["Worksheet PDF", "Key PDF"]) {
    const reply = page.context().waitForEvent("response", (reply) => reply.url().endsWith(".pdf"));
    await page.getByRole("link", { name }).click();
    assert.equal((await reply).headers()["content-type"], "application/pdf");
    await page.bringToFront();
  }
});

test("the page says when the preview has stopped", async (context) => {
  const { page, server } = await preview(context, lesson("Monday"));
  assert.equal(await page.getByText("The preview has stopped").isVisible(), false);
  server.kill();
  await page.getByText("The preview has stopped").waitFor();
});
