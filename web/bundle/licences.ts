import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Licence {
  /** Everything that comes under this very text. */
  names: string[];
  text: string;
}

interface Crate {
  name: string;
  version: string;
  license: string | null;
  manifest_path: string;
  /** Null for the project's own. */
  source: string | null;
}

/** Of several on offer, the MIT licence is the shortest. */
function licenceIn(folder: string): string | undefined {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying)/i.test(file.name))
    .map((file) => file.name);
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  return file && readFileSync(join(folder, file), "utf8");
}

function cargo(...args: string[]) {
  return execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 2 ** 26 });
}

/** Those that are compiled into the engine. */
function crates(): Crate[] {
  const target = "wasm32-unknown-unknown";
  const engine = ["--package", "worksheet-engine", "--target", target];
  const tree = cargo("tree", ...engine, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo("metadata", "--format-version", "1", "--filter-platform", target);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter(({ name, version, source }) => source && used.has(`${name} v${version}`));
}

/** Those of the project, its fonts, its crates and the packages that these modules belong to. */
export function licencesOf(modules: string[]): Licence[] {
  const texts = new Map([["worksheet", licenceIn("..")]]);
  for (const file of readdirSync("../fonts")) {
    const family = /^LICENCE-(.*)\.txt$/.exec(file)?.[1];
    if (family) texts.set(family, readFileSync(join("../fonts", file), "utf8"));
  }
  for (const module of modules.toSorted()) {
    const [, folder, name] = /^(.*\/node_modules\/((?:@[^/]+\/)?[^/]+))/.exec(module) ?? [];
    if (folder && name && !texts.has(name)) texts.set(name, licenceIn(folder));
  }
  // Some crates name their licence, and ship no copy of it.
  for (const crate of crates()) {
    texts.set(crate.name, licenceIn(dirname(crate.manifest_path)) ?? crate.license ?? undefined);
  }
  const namesByText = new Map<string, string[]>();
  for (const [name, text] of texts) {
    if (!text) throw new Error(`${name} has no licence`);
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => ({ names, text }));
}
