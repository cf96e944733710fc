// Opens a board in either browser.

import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findChromium, findFirefox } from "../support.js";
import { scratch } from "./cases.js";
import { Board } from "./driver.js";

const LAUNCH = {
  // Chromium's own sandbox cannot start as root, or in many containers.
  Chromium: (calm) => ({
    executablePath: findChromium(),
    args: ["--no-sandbox", calm ? "--force-prefers-reduced-motion" : "--force-prefers-no-reduced-motion"],
  }),
  Firefox: (calm) => ({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      "ui.prefersReducedMotion": Number(calm),
      "dom.w3c_touch_events.enabled": 1,
      // A phone's scroll bars take no room.
      "ui.useOverlayScrollbars": 1,
      // Back loads the page afresh. Puppeteer loses track of one that was kept alive.
      "browser.sessionhistory.max_total_viewers": 0,
    },
  }),
};

// A new tab takes longer than most tests, so each browser keeps one.
const tabs = new Map();

async function launch(engine, calm) {
  const page = await (await puppeteer.launch(LAUNCH[engine](calm))).newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && request.url() !== "data:,") faults.push(request.url());
  });
  await page.evaluateOnNewDocument(stopClock);
  return { page, faults };
}

async function close(key) {
  const tab = tabs.get(key);
  tabs.delete(key);
  await tab?.page.browser().close();
}

export const closeBrowsers = () => Promise.all([...tabs.keys()].map(close));

// Runs in the page. Its timers then fire only in `passTime`.
function stopClock() {
  const timers = new Map();
  let [now, ids] = [0, 0];
  window.setTimeout = (action, delay) => (timers.set(++ids, { action, due: now + delay }), ids);
  window.clearTimeout = (id) => timers.delete(id);
  window.passTime = (milliseconds) => {
    const end = now + milliseconds;
    for (;;) {
      const [id, next] = [...timers].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
      if (!next || next.due > end) break;
      timers.delete(id);
      now = next.due;
      next.action();
    }
    now = end;
  };
}

// Every test also fails on a script error, or on any request but for a page. Each has a file of its
// own, and so starts with nothing saved.
export async function runCase(engine, { html, screen, hash, calm }, play) {
  const file = join(mkdtempSync(join(scratch, "page-")), "board.html");
  writeFileSync(file, html());
  const address = pathToFileURL(file).href;
  const key = `${engine} ${calm}`;
  if (!tabs.has(key)) tabs.set(key, await launch(engine, calm));
  const { page, faults } = tabs.get(key);
  try {
    await page.setViewport(engine === "Firefox" ? { width: screen.width, height: screen.height } : screen);
    await page.goto(address + hash);
    await play(new Board(page, address));
  } catch (failure) {
    // It may have left a key or a finger down.
    await close(key);
    throw failure;
  }
  assert.deepEqual(faults.splice(0), []);
}
