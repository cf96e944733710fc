// Steps that the browser tests share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, type TestContext } from "node:test";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { launch, linkTo, pageUrl } from "./programs.ts";

export * from "./programs.ts";

export const sizes = {
  laptop: { viewport: { width: 1366, height: 650 } },
  tablet: { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

export const smallest = { ...sizes.phone, viewport: { width: 320, height: 568 } };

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

/** Fails on any finding, however minor. */
export async function assertAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ iframes: false })");
  const findings = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  assert.deepEqual(findings, []);
}

/** Nothing in a bar, a dialog, a form or the gallery lies beyond either side of the window. */
export async function assertFits(page: Page) {
  const parts = ["header", "footer", ".pages-bar", "dialog", ".gallery", ".tabs", ".form"];
  const outside = await page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => {
          const { left, right } = element.getBoundingClientRect();
          return left < -1 || right > document.body.clientWidth + 1;
        })
        .map((element) => element.outerHTML.slice(0, 80)),
    parts.map((part) => `${part} *`).join(),
  );
  assert.deepEqual(outside, []);
}

export async function assertSound(page: Page) {
  await assertAccessible(page);
  await assertFits(page);
}
