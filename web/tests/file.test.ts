// The one HTML file: what it holds, where it runs and what it may contact.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { addClass, onPage, pdfs, sees } from "./steps.ts";
import {
  button,
  fromMenu,
  newTab,
  openGallery,
  pagePath,
  pageUrl,
  root,
  scratchFolder,
} from "./support.ts";

test("it is one file, and works with no network", async (t) => {
  assert.deepEqual(readdirSync(dirname(pagePath)), ["worksheet.html"]);
  const page = await openGallery(t, { offline: true });
  await sees(page, "Pupils’ names stay on this computer.");
  await button(page, "Starter").click();
  assert.equal((await pdfs(page)).size, 2);
});

test("from a static host it asks for nothing more, and cannot contact even that host", async (t) => {
  const asked: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(pagePath));
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const page = await newTab(t);
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  await button(page, "Class quiz").click();
  await addClass(page);
  await onPage(page, "Zoë");
  await pdfs(page);
  await fromMenu(page, "More", "Play the board");
  await page.getByTitle("Board").contentFrame().locator("#pegs button").first().waitFor();
  assert.deepEqual(
    requests.filter((request) => !/^(blob|data):/.test(request)),
    [url],
  );

  const outcomes = await page.evaluate(async (url) => {
    const image = Object.assign(new Image(), { src: `${url}image` });
    const tries = await Promise.allSettled([fetch(`${url}fetch`), image.decode()]);
    return tries.map(({ status }) => status);
  }, url);
  assert.deepEqual(outcomes, ["rejected", "rejected"]);
  assert.deepEqual(asked, ["/"]);
});

test("it shows the licences of its fonts and libraries", async (t) => {
  const page = await openGallery(t);
  await button(page, "About and licences").click();
  const shown = (await page.getByRole("dialog").textContent()) ?? "";
  const fonts = readdirSync(join(root, "fonts")).filter((name) => name.startsWith("LICENCE-"));
  const libraries = ["preact", "fflate", "idb", "@codemirror/view"];
  for (const path of [
    ...fonts.map((name) => `fonts/${name}`),
    ...libraries.map((name) => `web/node_modules/${name}/LICENSE`),
  ]) {
    assert.ok(shown.includes(readFileSync(join(root, path), "utf8")), path);
  }
  for (const crate of ["subsetter", "tera", "encoding_rs"]) assert.ok(shown.includes(crate), crate);
});

test("it explains itself without JavaScript, and without WebAssembly", async (t) => {
  const scriptless = await newTab(t, { javaScriptEnabled: false });
  await scriptless.goto(pageUrl);
  assert.match(await scriptless.locator("main").innerText(), /needs JavaScript[^…]*$/);
  const old = await newTab(t);
  await old.addInitScript("delete globalThis.WebAssembly");
  await old.goto(pageUrl);
  await sees(old, "has WebAssembly turned off");
});

test("a file whose engine is damaged or cut short says so", async (t) => {
  const html = readFileSync(pagePath, "utf8");
  const end = html.indexOf("</script>", html.indexOf('id="engine"'));
  const at = end - 40_000;
  const page = await newTab(t);
  for (const damaged of [
    html.slice(0, at) + (html[at] === "A" ? "B" : "A") + html.slice(at + 1),
    html.slice(0, at) + html.slice(end),
  ]) {
    const path = join(scratchFolder(), "worksheet.html");
    writeFileSync(path, damaged);
    await page.goto(pathToFileURL(path).href);
    await sees(page, "the file may be damaged");
  }
});
