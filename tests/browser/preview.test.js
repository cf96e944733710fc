import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { PATIENCE, pagesIn, picturesIn, releasedTemplate } from "./printing.js";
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
  // In one step, so that however slow the machine is, no half-written file is built.
  const save = (text, name = "lesson.yaml") => {
    writeFileSync(join(folder, "saving"), text);
    renameSync(join(folder, "saving"), join(folder, name));
  };
  mkdirSync(join(folder, "mine/en-GB"), { recursive: true });
  copyFileSync(join(here, "dot.png"), join(folder, "dot.png"));
  for (const [name, text] of Object.entries(files)) save(text, name);
  save(text);
  const flags = ["--no-open", "--templates", "mine", ...("class.csv" in files ? ["--roster", "class.csv"] : [])];
  const server = spawn(program, ["preview", "lesson.yaml", ...flags], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
  context.after(() => page.close());
  page.context().setDefaultTimeout(PATIENCE);
  await page.goto(line.match(/http:\S+/)[0]);
  return { page, save, server, folder };
}

async function shows(page, part, text) {
  await page.frameLocator(`#${part}`).getByText(text).first().waitFor({ state: "attached" });
  await page.waitForLoadState();
}

async function showAsWebPage(page) {
  await page.getByLabel("Show as a web page").check();
  for (const part of ["worksheet", "key"]) {
    await page.frameLocator(`#${part}`).locator(".masthead").first().waitFor({ state: "attached" });
    await page.frame(part).waitForLoadState();
  }
}

async function printedText(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  return page.locator("body").innerText();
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

  await showAsWebPage(page);
  assert.equal(await page.getByLabel("Go to").inputValue(), "Di Pretend");
  assert.ok(Math.abs((await topOf(place)) - 40) < 20);
});

test("the menu goes to a pupil's sheet, and to their row in the key", async (context) => {
  const { page, save } = await preview(context, lesson("Monday"), { "class.csv": roster(PUPILS) });
  await page.getByLabel("Go to").selectOption("Cy Fictional");
  await assertAt(page.frameLocator("#worksheet").getByRole("article", { name: "Cy Fictional" }), 0);
  const firstRow = (rows) =>
    page.frame("key").$$eval(rows, (rows) => {
      const row = rows.find((row) => row.getBoundingClientRect().top >= 0);
      return row.dataset.name ?? row.textContent;
    });
  assert.equal(await firstRow(".row"), "Cy Fictional");

  save(roster(["Al Newcomer", ...PUPILS]), "class.csv");
  await shows(page, "key", "Al Newcomer");
  assert.equal(await firstRow(".row"), "Cy Fictional");
  await showAsWebPage(page);
  assert.equal(await firstRow(".marking tbody th"), "Cy Fictional");
});

test("the last pupil's short sheet can be gone to, and a question stays in view as the window shrinks", async (context) => {
  const { page } = await preview(context, "puzzles: [{kind: minimum-moves, discs: 3..8, lines: 0}]", { "class.csv": roster(PUPILS) });
  await page.setViewportSize({ width: 1000, height: 1600 });
  await showAsWebPage(page);
  await page.getByLabel("Go to").selectOption("Eli Imagined");
  await assertAt(page.frameLocator("#worksheet").getByRole("article", { name: "Eli Imagined" }), 0);
  assert.equal(await page.getByLabel("Go to").inputValue(), "Eli Imagined");

  await page.getByLabel("Go to").selectOption("Di Pretend");
  const sheet = page.frameLocator("#worksheet").getByRole("article", { name: "Di Pretend" });
  await scrollTo(sheet, 400);
  await page.setViewportSize({ width: 1000, height: 400 });
  await page.frame("worksheet").waitForFunction((sheet) => innerHeight < 400 && sheet.getBoundingClientRect().top < innerHeight, await sheet.elementHandle());
  assert.equal(await page.getByLabel("Go to").inputValue(), "Di Pretend");
});

test("in Arabic the page is mirrored, and what the command says is not", async (context) => {
  const { page, save } = await preview(context, `language: ar\n${lesson("Monday")}`, { "class.csv": roster(PUPILS) });
  const leftOf = async (locator) => (await locator.first().boundingBox()).x;
  const caption = page.frameLocator("#worksheet").locator(".caption").first().locator("bdi");
  assert.ok((await leftOf(page.locator("h1 > *"))) > (await leftOf(page.locator(".tabs"))));
  assert.ok((await leftOf(caption.first())) > (await leftOf(caption.last())));

  save("puzzles: [");
  await page.getByRole("alert").waitFor();
  const directions = await page.$$eval("#mistakes > :is(h2, pre)", (all) => all.map((it) => getComputedStyle(it).direction));
  assert.deepEqual(directions, ["rtl", "ltr"]);
});

test("warnings that were folded away stay so, until they change", async (context) => {
  const spec = (title, ...discs) =>
    `title: ${title}\npuzzles:\n${discs.map((discs) => `- {kind: minimum-moves, discs: ${discs}}\n- {kind: one-more-disc, discs: ${discs}}\n`).join("")}`;
  const { page, save } = await preview(context, spec("Monday", 3));
  await page.getByText("1 warning").click();
  await page.waitForFunction(() => JSON.parse(sessionStorage.preview).folded);
  save(`# A new line\n${spec("Friday", 3)}`);
  await shows(page, "worksheet", "Friday");
  assert.deepEqual([await page.isVisible("#warnings"), await page.isVisible("#warnings pre")], [true, false]);
  save(spec("Sunday", 3, 6));
  await shows(page, "worksheet", "Sunday");
  assert.ok(await page.isVisible("#warnings pre"));
});

test("printing gives every page of the document on show, and nothing else", async (context) => {
  const { page } = await preview(context, `logo: dot.png\n${lesson("Monday", 14)}`);
  const counts = [];
  for (const [name, part] of [["Worksheet", "worksheet"], ["Answer key", "key"]]) {
    await page.getByRole("button", { name }).click();
    counts.push(await page.frameLocator(`#${part}`).locator(".page").count());
    const pdf = await page.pdf({ preferCSSPageSize: true });
    assert.equal(pagesIn(pdf), counts.at(-1));
    assert.ok(picturesIn(pdf) > 0, `the logo is missing from the ${part}`);
  }
  assert.notEqual(counts[0], counts[1]);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.deepEqual([await page.isVisible("header"), await page.isVisible("#printout")], [false, true]);
});

test("a document of very many pages prints only the advice to use its PDF", async (context) => {
  const { page } = await preview(context, "puzzles: [{kind: minimum-moves, discs: 3, lines: 40}]", {
    "class.csv": roster(Array.from({ length: 51 }, (_, at) => `Pupil${at} Madeup`)),
  });
  await page.getByRole("link", { name: "Worksheet PDF 102 pages" }).waitFor();
  assert.match(await printedText(page), /^This document is too long to print[^\n]*$/);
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

test("a build that is under way says so, and that the PDFs are old, and moves nothing", async (context) => {
  const { page, save, folder } = await preview(context, lesson("Monday"), { "class.csv": roster(PUPILS) });
  const bars = async () => {
    const heights = [];
    for (let width = 320; width <= 1400; width += 60) {
      await page.setViewportSize({ width, height: 600 });
      heights.push(await page.locator("header").evaluate((bar) => bar.offsetHeight));
    }
    return heights;
  };
  const atRest = await bars();
  // The build waits at a roster that is a pipe, until something is written to it.
  const [list, pipe] = ["class.csv", "pipe"].map((name) => join(folder, name));
  execFileSync("mkfifo", [pipe]);
  renameSync(pipe, list);
  const writer = await open(list, "w");
  await page.getByText("Making the new version").waitFor();
  await page.getByRole("link", { name: "Key PDF (old version)", exact: true }).waitFor();
  assert.deepEqual(await bars(), atRest);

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

const RELEASED = ["preview.html", "preview.css", "preview.js"];
for (const names of [...RELEASED.map((name) => [name]), [...RELEASED, "en-GB/preview.md"]]) {
  test(`with the first release's ${names.join(", ")} it still shows, switches and refreshes`, async (context) => {
    const files = { "class.csv": roster(PUPILS) };
    for (const name of names) files[`mine/${name}`] = releasedTemplate(name);
    const { page, save } = await preview(context, lesson("Monday"), files);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await scrollTo(question(page, "worksheet", "Ben Invented", 2), 40);
    await page.getByRole("button", { name: "Answer key" }).click();
    save(lesson("Friday"));
    await shows(page, "key", "Friday");
    assert.deepEqual([await page.isVisible("#worksheet"), await page.isVisible("#key")], [false, true]);
    await assertAt(question(page, "worksheet", "Ben Invented", 2), 40);
    assert.equal(await page.getByLabel("Go to").isVisible(), names[0] === "preview.css");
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
  assert.ok(await page.getByLabel("Show as a web page").isDisabled());
  assert.equal(await printedText(page), "The preview has stopped");
});
