import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { launch, program, scratchFolder } from "./support.js";

const lesson = (title) => `title: ${title}\npuzzles: [{kind: minimum-moves, discs: [3, 4, 5, 6, 7, 8], lines: 8}]`;
let browser;

before(async () => (browser = await launch()));
after(() => browser.close());

async function preview(context, text) {
  const spec = join(scratchFolder(), "lesson.yaml");
  const save = (text) => writeFileSync(spec, text);
  save(text);
  const server = spawn(program, ["preview", spec, "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
  context.after(() => page.close());
  await page.goto(line.match(/http:\S+/)[0]);
  return { page, save, server };
}

const heading = (page, part, name) => page.frameLocator(`#${part}`).getByRole("heading", { name }).first();

test("a save refreshes the page, which keeps its tab and its place", async (context) => {
  const { page, save } = await preview(context, lesson("Monday"));
  await page.frame("worksheet").evaluate(() => scrollTo(0, 500));
  await page.getByRole("button", { name: "Answer key" }).click();
  await page.frame("key").evaluate(() => scrollTo(0, 200));

  save(lesson("Friday"));
  await heading(page, "key", "Friday").waitFor();
  await page.waitForLoadState();
  assert.deepEqual([await page.isVisible("#worksheet"), await page.isVisible("#key")], [false, true]);
  const scrolled = (name) => page.frame(name).evaluate(() => scrollY);
  assert.deepEqual([await scrolled("worksheet"), await scrolled("key")], [500, 200]);
});

test("a mistake appears as text, and goes when it is mended", async (context) => {
  const { page, save } = await preview(context, lesson("Monday"));
  save("puzzles: [{kind: <b>bold</b>}]");
  assert.match(await page.getByRole("alert").textContent(), /lesson\.yaml:1[^]*<b>bold<\/b>/);
  await heading(page, "worksheet", "Monday").waitFor();

  save(lesson("Friday"));
  await heading(page, "worksheet", "Friday").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a spec that is broken from the start comes to life", async (context) => {
  const { page, save } = await preview(context, "puzzles: [");
  assert.ok(await page.getByRole("alert").isVisible());
  save(lesson("Friday"));
  await heading(page, "worksheet", "Friday").waitFor();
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
