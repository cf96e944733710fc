// The list of tests, and the boards and screens that they use.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { here, program, scratchFolder } from "../support.js";

export const scratch = scratchFolder();
export const frozen = join(here, "../frozen");
export const SHORTEST = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];

export const phone = (width, height) => ({ width, height, hasTouch: true, isMobile: true });
export const PHONE = phone(360, 700);
export const DESKTOP = { width: 1280, height: 720 };

// Gives a function that builds the page when it is first wanted.
export function boardOf(spec, ...flags) {
  let page;
  return () => {
    if (page) return page;
    const out = mkdtempSync(join(scratch, "built-"));
    execFileSync(program, ["build", spec, "--format", "board", "--out", out, ...flags], { stdio: "pipe" });
    return (page = readFileSync(join(out, `${basename(spec, ".yaml")}-board.html`), "utf8"));
  };
}

// For boards that need none of free play's larger towers, which take a while to search.
export const SMALL = ["--search-limit", "7000"];
export const GAMES = boardOf(join(here, "games.yaml"));
export const VERSIONS = boardOf(join(frozen, "board.yaml"), ...SMALL);

export const CLASS = ["--roster", join(frozen, "board-class.csv")];
// The class's languages, by the names that they have in the menu.
export const LANGUAGES = ["English", "Español", "Français", "Deutsch", "polski", "українська", "العربية"];
export const MIXED = boardOf(join(here, "mixed.yaml"), ...CLASS);

export const cases = [];

// The options are `html`, which gives the page; `screen`; `hash`; and `calm`, to ask for less motion.
export function boardTest(name, options, play) {
  cases.push({ name, options: { html: GAMES, screen: DESKTOP, hash: "", calm: false, ...options }, play });
}
