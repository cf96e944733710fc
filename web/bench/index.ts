// Times the built page in Chromium, beside a release build of the command. Usage: npm run bench

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { commandPath, launch, linkTo, root, scratchFolder } from "../tests/programs.ts";
import { PROBE, type Span, timeOf } from "./probe.ts";

const OPENINGS = 5;
const EDITS = 41;
const CLASS_SETS = 7;
const VERSIONS = 30;
const VERSIONS_BOX = { name: "Different versions" };

const command = commandPath("release");
const lesson = (name: string) => readFileSync(join(root, `puzzles/${name}.yaml`), "utf8");
const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;
const ms = (time: number) => `${time.toFixed(0)} ms`;
let version = "";

/** Each run has a new browser, so that no compiled code is left from the last. */
async function withLesson<Result>(name: string, job: (page: Page) => Promise<Result>) {
  const browser = await launch();
  version = browser.version();
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(PROBE);
    await page.goto(linkTo(lesson(name)));
    return await job(page);
  } finally {
    await browser.close();
  }
}

async function repeated<Result>(count: number, job: (turn: number) => Promise<Result>) {
  const results: Result[] = [];
  for (let turn = 0; turn < count; turn++) results.push(await job(turn));
  return results;
}

async function edits(page: Page) {
  await page.getByRole("button", { name: "Edit question 2" }).click();
  const discs = page.getByRole("spinbutton", { name: "Discs", exact: true });
  await discs.focus();
  // Moves 8 and 12 are of the same discs in a taller tower, so `expect` still holds.
  return repeated(EDITS, async (turn) => {
    await page.waitForTimeout(150);
    return timeOf(page, "drawn", () => page.keyboard.press(turn % 2 ? "ArrowDown" : "ArrowUp"));
  });
}

/** From asking for the versions to holding both files. The pauses between clicks do not count. */
async function classSet(page: Page): Promise<Span> {
  const download = (name: string) =>
    timeOf(page, "saved", () => page.getByRole("button", { name }).click());
  await page.getByRole("tab", { name: "Class" }).click();
  const versions = page.getByRole("spinbutton", VERSIONS_BOX);
  const spans = [
    await timeOf(page, "drawn", () => versions.fill(String(VERSIONS))),
    await download("Download worksheet"),
    await download("Download key"),
  ];
  const total = spans.reduce((sum, span) => sum + span.total, 0);
  return { total, calls: spans.flatMap((span) => span.calls) };
}

/** The first class set in a new browser, and then a second with other puzzles. */
async function twoClassSets(page: Page) {
  await timeOf(page, "drawn");
  const first = await classSet(page);
  await timeOf(page, "drawn", () => page.getByRole("spinbutton", VERSIONS_BOX).fill("1"));
  await page.getByRole("tab", { name: "Questions" }).click();
  const redraw = page.getByRole("button", { name: "New numbers for all" });
  await timeOf(page, "drawn", () => redraw.click());
  return { first, second: await classSet(page) };
}

function commandTime() {
  const options = ["--versions", String(VERSIONS), "--format", "pdf", "--out", scratchFolder()];
  const start = performance.now();
  const { status, stderr } = spawnSync(command, ["build", "puzzles/quiz.yaml", ...options], {
    cwd: root,
  });
  if (status !== 0) throw new Error(`the command failed: ${stderr}`);
  return performance.now() - start;
}

function report(title: string, spans: Span[], target: string) {
  const totals = spans.map((span) => span.total);
  const spread = `${ms(Math.min(...totals))} to ${ms(Math.max(...totals))}`;
  console.log(`\n${title}: ${ms(median(totals))} (${target})`);
  console.log(`  median of ${spans.length}, from ${spread}`);
  const names = new Set(spans.flatMap((span) => span.calls.map((call) => call.name)));
  const shares = [...names].map((name) => {
    const own = ({ calls }: Span) => calls.filter((call) => call.name === name);
    const sums = spans.map((span) => own(span).reduce((sum, call) => sum + call.time, 0));
    return `${name} ${ms(median(sums))}`;
  });
  console.log(`  waiting for workers: ${shares.join(", ")}`);
}

const load = loadavg()[0]?.toFixed(1);
const openings = await repeated(OPENINGS, () =>
  withLesson("set1", (page) => timeOf(page, "drawn")),
);
report("set1, from opening the file to the first page", openings, "target 2000 ms");

const redrawings = await withLesson("set1", (page) =>
  timeOf(page, "drawn").then(() => edits(page)),
);
report("set1, from an edit to the redrawn page", redrawings, "target 100 ms");

// The two take turns, so that any other load falls on both.
const pairs = await repeated(CLASS_SETS, async () => ({
  ...(await withLesson("quiz", twoClassSets)),
  command: commandTime(),
}));
const inCommand = median(pairs.map((pair) => pair.command));
for (const which of ["first", "second"] as const) {
  const inEditor = pairs.map((pair) => pair[which]);
  const ratio = (median(inEditor.map((span) => span.total)) / inCommand).toFixed(1);
  const beside = `${ratio} times the command's ${ms(inCommand)}; target 4 times`;
  report(`quiz, ${VERSIONS} versions and their key as PDF, the ${which} time`, inEditor, beside);
}

console.log(
  `\nChromium ${version}; ${cpus().length} × ${cpus()[0]?.model}; load ${load} at the start`,
);
