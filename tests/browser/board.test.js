// Runs each of the board's tests in Chromium and in Firefox. Puppeteer drives both, since Playwright
// needs a Firefox of its own.

import { after, describe, test } from "node:test";
import { closeBrowsers, runCase } from "./board/browsers.js";
import { cases } from "./board/cases.js";
import "./board/playing.js";
import "./board/teaching.js";
import "./board/undoing.js";
import "./board/remembering.js";
import "./board/touching.js";
import "./board/speaking.js";
import "./board/fitting.js";
import "./board/overriding.js";

after(closeBrowsers);

describe("the board", { concurrency: true }, () => {
  for (const engine of ["Chromium", "Firefox"]) {
    describe(engine, { concurrency: false }, () => {
      for (const { name, options, play } of cases) test(`${engine}: ${name}`, () => runCase(engine, options, play));
    });
  }
});
