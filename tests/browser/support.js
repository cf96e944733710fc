// Finds the program and the browsers. Without them, the tests fail: none is ever skipped.

import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const here = fileURLToPath(new URL(".", import.meta.url));
const suffix = process.platform === "win32" ? ".exe" : "";

export const program = resolve(process.env.WORKSHEET ?? join(here, `../../target/debug/worksheet${suffix}`));
if (!existsSync(program)) throw new Error(`${program} is missing: run cargo build, or set WORKSHEET`);

// The program that this variable names, or else the first of these names on PATH.
function browserFor(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH: install it, or set ${variable}`);
  return found;
}

export const findChromium = () => browserFor("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome"]);
export const findFirefox = () => browserFor("FIREFOX", ["firefox-esr", "firefox"]);

export function launch() {
  return chromium.launch({ executablePath: findChromium() });
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "worksheet-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
