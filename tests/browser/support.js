// Finds the program and the browser. Without either, the tests fail: none is ever skipped.

import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const here = fileURLToPath(new URL(".", import.meta.url));
const suffix = process.platform === "win32" ? ".exe" : "";

export const program = resolve(process.env.WORKSHEET ?? join(here, `../../target/debug/worksheet${suffix}`));
if (!existsSync(program)) throw new Error(`${program} is missing: run cargo build, or set WORKSHEET`);

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM");
  return chromium.launch({ executablePath });
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "worksheet-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
