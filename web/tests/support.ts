// Finds the page, the program and the browser. Without any of them the tests fail: none is skipped.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, type TestContext } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const suffix = process.platform === "win32" ? ".exe" : "";

function required(variable: string, usual: string, remedy: string) {
  const path = resolve(process.env[variable] ?? join(root, usual));
  if (!existsSync(path)) throw new Error(`${path} is missing: run ${remedy}, or set ${variable}`);
  return path;
}

export const pagePath = required("EDITOR_PAGE", "web/dist/worksheet.html", "web/build");
export const pageUrl = pathToFileURL(pagePath).href;

export const sizes = {
  laptop: { viewport: { width: 1366, height: 650 } },
  tablet: { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM");
  return chromium.launch({ executablePath });
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** An empty tab with storage of its own. An uncaught error in any of its tabs fails the test. */
export async function newTab(test: TestContext, options: BrowserContextOptions = {}) {
  browser ??= launch();
  const context = await (await browser).newContext({ ...sizes.laptop, ...options });
  const errors: Error[] = [];
  context.on("weberror", (error) => errors.push(error.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

export async function openGallery(test: TestContext, options?: BrowserContextOptions) {
  const page = await newTab(test, options);
  await page.goto(pageUrl);
  await button(page, "Open a file").waitFor();
  return page;
}

export function linkTo(yaml: string) {
  return `${pageUrl}#spec=${encodeURIComponent(yaml)}`;
}

export async function openSpec(test: TestContext, yaml: string, options?: BrowserContextOptions) {
  const page = await newTab(test, options);
  await page.goto(linkTo(yaml));
  await settled(page);
  return page;
}

/** Waits until the pages match the worksheet, or it has been found to have a mistake. */
export async function settled(page: Page) {
  await page.locator('.pages:not([data-state="pending"])').waitFor({ state: "attached" });
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export async function fromMenu(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

type Files = Parameters<Page["setInputFiles"]>[1];

export async function choose(page: Page, opening: () => Promise<void>, files: Files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opening()]);
  await chooser.setFiles(files);
}

export async function downloaded(page: Page, start: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "worksheet-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What `worksheet build` writes with these arguments, by path. */
export function commandFiles(...args: string[]): Map<string, Buffer> {
  const program = required("WORKSHEET", `target/debug/worksheet${suffix}`, "cargo build");
  const out = scratchFolder();
  execFileSync(program, ["build", ...args, "--out", out], { cwd: root, stdio: "pipe" });
  const paths = readdirSync(out, { recursive: true, encoding: "utf8" });
  return new Map(
    paths
      .filter((path) => statSync(join(out, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(out, path))]),
  );
}

/** Fails on any finding, however minor. */
export async function assertAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ iframes: false })");
  const findings = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  assert.deepEqual(findings, []);
}
