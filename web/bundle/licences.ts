import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Licence {
  /** Everything that comes under this very text. */
  names: string[];
  text: string;
}

function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file`);
  return join(folder, file);
}

/** Those of the project, its fonts, and the packages that these modules belong to. */
export function licencesOf(modules: string[]): Licence[] {
  const files = new Map([["worksheet", licenceIn("..")]]);
  for (const file of readdirSync("../fonts")) {
    const family = /^LICENCE-(.*)\.txt$/.exec(file)?.[1];
    if (family) files.set(family, join("../fonts", file));
  }
  for (const module of modules.toSorted()) {
    const [, folder, name] = /^(.*\/node_modules\/((?:@[^/]+\/)?[^/]+))/.exec(module) ?? [];
    if (folder && name && !files.has(name)) files.set(name, licenceIn(folder));
  }
  const namesByText = new Map<string, string[]>();
  for (const [name, file] of files) {
    const text = readFileSync(file, "utf8");
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => ({ names, text }));
}
