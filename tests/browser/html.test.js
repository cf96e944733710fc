// The HTML format: on paper, on a phone, and from right to left.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PATIENCE, streamsIn } from "./printing.js";
import { here, launch, program, scratchFolder } from "./support.js";

// In pixels.
const A4_WIDTH = 794;
const lesson = (name) => join(here, `../../puzzles/${name}.yaml`);
const folder = scratchFolder();
let browser;

before(async () => (browser = await launch()));
after(() => browser.close());

function specOf(text) {
  const spec = join(mkdtempSync(join(folder, "spec-")), "own.yaml");
  writeFileSync(spec, text);
  return spec;
}

// The address of each file, the key's before the worksheet's.
function build(specs, ...flags) {
  const out = mkdtempSync(join(folder, "out-"));
  execFileSync(program, ["build", ...specs, "--format", "html", "--out", out, ...flags], { stdio: "ignore" });
  const names = readdirSync(out).filter((name) => name.endsWith(".html"));
  return names.sort().map((name) => pathToFileURL(join(out, name)).href);
}

async function newPage(context, width) {
  const page = await browser.newPage({ viewport: { width, height: 700 } });
  context.after(() => page.close());
  page.setDefaultTimeout(PATIENCE);
  return page;
}

// Makes the window as wide as the printed page is between its margins, and gives that width.
async function narrowToMargins(page) {
  const margin = await page.evaluate(() => {
    const rules = [...document.styleSheets[0].cssRules].filter((rule) => rule instanceof CSSPageRule);
    const ruler = document.body.appendChild(document.createElement("div"));
    ruler.style.width = rules.findLast((rule) => rule.style.marginLeft).style.marginLeft;
    return ruler.offsetWidth;
  });
  await page.setViewportSize({ width: A4_WIDTH - 2 * margin, height: 700 });
  return page.viewportSize().width;
}

const WIDE_TABLE = [
  `| n | ${Array.from({ length: 14 }, (_, at) => `Heading${at}`).join(" | ")} |`,
  "|---".repeat(15) + "|",
  `| first | ${"9".repeat(40)} | $a+b+c+d+e+f+g+h+i+j+k$ | ${"1,023 | ".repeat(11)}last |`,
].join("\n");
const AWKWARD_TABLES = JSON.stringify({
  instructions: WIDE_TABLE,
  puzzles: [
    { kind: "minimum-moves", discs: 4, text: `How many?\n\n${WIDE_TABLE}`, solution: WIDE_TABLE },
    { discs: 3, parts: [{ kind: "minimum-moves", text: WIDE_TABLE }, { kind: "list-moves" }] },
    { kind: "moves-table", up_to: 8 },
    { kind: "moves-table", up_to: 70, shown: 68 },
  ],
});

test("no table is too wide to print, so none shrinks its document or loses a column", async (context) => {
  const page = await newPage(context, A4_WIDTH);
  await page.emulateMedia({ media: "print" });
  const specs = [specOf(AWKWARD_TABLES), ...["find-the-pattern", "other-rules", "recursion", "university"].map(lesson)];
  for (const size of ["11", "24", "36"]) {
    for (const address of build(specs, "--text-size", size)) {
      await page.goto(address);
      const width = await narrowToMargins(page);
      const overflows = await page.$$eval("table", (tables) =>
        tables.filter((table) => table.offsetWidth > table.parentNode.offsetWidth + 1).map((table) => table.textContent),
      );
      assert.deepEqual(overflows, [], `${address} at ${size}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, `${address} at ${size}`);
    }
  }
});

test("each part of a table repeats its first column, and together they have every other", async (context) => {
  const page = await newPage(context, A4_WIDTH);
  await page.goto(build([specOf(AWKWARD_TABLES)], "--only", "worksheet")[0]);
  const heads = await page.$$eval(".sheet > .table thead tr", (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  assert.ok(heads.length > 1 && heads.every(([first]) => first === "n"));
  assert.deepEqual(heads.flatMap((head) => head.slice(1)), Array.from({ length: 14 }, (_, at) => `Heading${at}`));
});

test("a question's number is printed on one page only, at any scale", async (context) => {
  const page = await newPage(context, A4_WIDTH);
  await page.goto(build([specOf("puzzles: [{kind: minimum-moves, discs: 3..20, count: 8, lines: 24}]")], "--only", "worksheet")[0]);
  await page.addStyleTag({ content: ".number { background: #f00 }" });
  for (const scale of [1, 0.9, 0.8, 0.67]) {
    const drawn = streamsIn(await page.pdf({ preferCSSPageSize: true, scale })).join("").match(/\b1 0 0 rg\b/g);
    assert.equal(drawn.length, 8, `at ${scale}`);
  }
});

test("on a phone, a table has a shadow at each edge past which it goes on", async (context) => {
  const page = await newPage(context, 320);
  await page.goto(build([specOf("puzzles: [{kind: moves-table, up_to: 8}, {kind: moves-table, up_to: 9}]")], "--only", "worksheet")[0]);
  await page.addStyleTag({ content: "table { visibility: hidden }" });
  const shadows = async (frame) => {
    await frame.scrollIntoViewIfNeeded();
    const { x, y, width } = await frame.boundingBox();
    const strip = (x) => page.screenshot({ clip: { x, y: Math.ceil(y) + 10, width: 4, height: 4 } });
    const white = await strip(x + width / 2);
    return [!white.equals(await strip(x)), !white.equals(await strip(x + width - 4))];
  };
  const [wide, narrow] = await page.locator(".table").all();
  assert.deepEqual(await shadows(wide), [false, true]);
  await wide.evaluate((frame) => frame.scrollBy(1000, 0));
  assert.deepEqual(await shadows(wide), [true, false]);
  assert.deepEqual(await shadows(narrow), [false, false]);
});

test("from right to left, the page is mirrored, and its figures, maths and code are not", async (context) => {
  const page = await newPage(context, 900);
  for (const address of build([lesson("recursion"), lesson("first-steps")])) {
    await page.goto(address);
    const placed = ".number, .label, .marks, .total, .answer, .badge, figure, .blank, td, .boxes li";
    const gaps = (dir) =>
      page.$$eval(placed, (elements, dir) => {
        document.dir = dir;
        const boxes = elements.map((element) => element.getBoundingClientRect());
        return boxes.map((box, at) => [elements[at].outerHTML.slice(0, 60), dir === "rtl" ? innerWidth - box.right : box.left]);
      }, dir);
    const [usual, mirrored] = [await gaps("ltr"), await gaps("rtl")];
    assert.deepEqual(usual.filter(([, gap], at) => Math.abs(gap - mirrored[at][1]) > 2), []);
    const directions = await page.$$eval("svg, math, pre, code", (all) => all.map((it) => getComputedStyle(it).direction));
    assert.deepEqual(new Set(directions), new Set(["ltr"]));
  }
});

test("on an Arabic sheet a sum is seen from the left, and the words round it from the right", async (context) => {
  const page = await newPage(context, 900);
  const [, sheet] = build([join(here, "../fixtures/languages/mirrored.yaml")]);
  await page.goto(sheet);
  // The ASCII signs and digits of an element, as they are seen from left to right.
  const seen = (selector) =>
    page.$eval(selector, (element) => {
      const [walker, range, found] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range(), []];
      while (walker.nextNode()) {
        for (const { 0: sign, index } of walker.currentNode.data.matchAll(/[!-~]/g)) {
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + 1);
          found.push([range.getBoundingClientRect().left, sign]);
        }
      }
      return found.sort((a, b) => a[0] - b[0]).map(([, sign]) => sign).join("");
    });
  assert.equal(await seen("blockquote"), ".25+1=11");
  assert.equal(await seen("blockquote + ul li"), "3:C");
  const fonts = await page.evaluate(async () => [...(await document.fonts.ready)].map((it) => `${it.family} ${it.status}`));
  assert.deepEqual(fonts, ["WorksheetArabic loaded", "WorksheetArabic loaded"]);
});
