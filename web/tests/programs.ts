// Finds the page, the command and the browsers, and fails without them. It does not load node:test,
// so the benchmark and the README's picture can use it too.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const suffix = process.platform === "win32" ? ".exe" : "";

function required(variable: string, usual: string, remedy: string) {
  const path = resolve(process.env[variable] ?? join(root, usual));
  if (!existsSync(path)) throw new Error(`${path} is missing: run ${remedy}, or set ${variable}`);
  return path;
}

export const pagePath = required("EDITOR_PAGE", "web/dist/worksheet.html", "web/build");
export const pageUrl = pathToFileURL(pagePath).href;

export function linkTo(yaml: string) {
  return `${pageUrl}#spec=${encodeURIComponent(yaml)}`;
}

/** The program that this variable names, or else the first of these names on PATH. */
export function programFor(variable: string, names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH: install it, or set ${variable}`);
  return found;
}

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
  return chromium.launch({ executablePath: programFor("CHROMIUM", names) });
}

export function commandPath(profile: "debug" | "release" = "debug") {
  const remedy = profile === "debug" ? "cargo build" : "cargo build --release";
  return required("WORKSHEET", `target/${profile}/worksheet${suffix}`, remedy);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "worksheet-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What `worksheet build` writes with these arguments, by path. */
export function commandFiles(...args: string[]): Map<string, Buffer> {
  const out = scratchFolder();
  execFileSync(commandPath(), ["build", ...args, "--out", out], { cwd: root, stdio: "pipe" });
  const paths = readdirSync(out, { recursive: true, encoding: "utf8" });
  return new Map(
    paths
      .filter((path) => statSync(join(out, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(out, path))]),
  );
}
