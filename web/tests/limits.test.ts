import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import {
  assertSameFiles,
  dot,
  file,
  onPage,
  openFiles,
  pdfs,
  sees,
  setText,
  small,
  titleBox,
} from "./steps.ts";
import {
  assertAccessible,
  button,
  choose,
  linkTo,
  openGallery,
  openSpec,
  programFor,
  settled,
} from "./support.ts";

/** Hours of searching. */
const endless = `title: Endless
versions: 10000
puzzles:
  - {kind: scattered-start, discs: 11, pegs: 4, start: random, goal: random}
`;

test("long work shows its progress, and cancelling it loses nothing", async (t) => {
  const page = await openGallery(t);
  await openFiles(page, file("a.yaml", `logo: dot.png\n${small}`), file("dot.png", dot));
  const before = await pdfs(page);
  await setText(page, endless);
  await page.getByRole("progressbar").waitFor();
  await assertAccessible(page);
  await button(page, "Cancel").click();
  await sees(page, "You stopped the work");
  await onPage(page, "Small");
  await button(page, "Try again").click();
  await button(page, "Download key").click();
  await button(page, "Cancel").click();
  await sees(page, "You stopped the work");
  await button(page, "Undo").click();
  assertSameFiles(await pdfs(page), before);
});

test("a newer edit abandons a long build, and a waiting download gets the newer text", async (t) => {
  const page = await openSpec(t, small);
  await setText(page, endless);
  await page.getByRole("progressbar").waitFor();
  const download = page.waitForEvent("download");
  await button(page, "Download worksheet").click();
  await setText(page, small.replace("Small", "Newer"));
  await onPage(page, "Newer");
  assert.ok(
    Buffer.concat(await (await (await download).createReadStream()).toArray()).includes("Newer"),
  );
});

test("running out of memory loses nothing, and the engine starts again", async (t) => {
  const browser = await chromium.launch({
    executablePath: programFor("CHROMIUM", [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "chrome",
    ]),
    // 32 MB for each copy of the engine.
    args: ["--js-flags=--wasm-max-mem-pages=512"],
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(linkTo(small));
  await settled(page);
  await setText(page, `logo: huge.png\n${small.replace("Small", "Greedy")}`);
  const add = page.locator(".page-notices").getByRole("button", { name: "Add the picture" });
  await choose(page, () => add.click(), file("huge.png", Buffer.alloc(40_000_000)));
  await sees(page, "ran out of memory");
  await onPage(page, "Small");
  assert.equal(await (await titleBox(page)).inputValue(), "Greedy");
  await button(page, "Undo").click();
  await add.waitFor();
  await button(page, "Undo").click();
  assert.equal((await pdfs(page)).size, 2);
});
