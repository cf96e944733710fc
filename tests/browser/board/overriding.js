// A teacher's copy of any one of the first release's files, among today's.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { boardOf, boardTest, CLASS, frozen, scratch, SHORTEST, SMALL } from "./cases.js";

const released = unzipSync(readFileSync(join(frozen, "templates-1.zip")), { filter: ({ name }) => name.includes("board") });
const names = Object.keys(released);
assert.equal(names.length, 11);

function boardWith(files, ...flags) {
  const folder = mkdtempSync(join(scratch, "templates-"));
  for (const name of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), released[name]);
  }
  return boardOf(join(frozen, "board.yaml"), "--templates", folder, ...SMALL, ...flags);
}

for (const files of [...names.map((name) => [name]), names]) {
  const which = files.length === 1 ? files[0] : "files, all together,";
  boardTest(`the first release's ${which} can still be played with`, { html: boardWith(files) }, async (board) => {
    await board.choose("Version 2", "#sheet");
    await board.choose("Question 2");
    await board.drag("AC");
    await board.type("AB", "CA");
    await board.click("#slip");
    await board.says(/^Move 3/);
    await board.click("#undo", "#restart");
    await board.draws("AAA");
    await board.click("A", "C", "#hint");
    await board.says(/^Hint: move disc 2 from A to B/);
    await board.click("#solve", "#solve");
    await board.type(...SHORTEST.slice(2), "R");
    await board.says(/in 7 moves/);
    await board.draws("CCC");
  });
}

boardTest("the first release's page gives a mixed class its messages, and is not mirrored", { html: boardWith(["board.html"], ...CLASS) }, async (board) => {
  await board.speak("العربية");
  await board.type("A");
  await board.says(/^رُفع القرص 1/);
  assert.equal(await board.attribute("html", "dir"), null);
});
