// Reloads, links and saved games.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boardOf, boardTest, CLASS, frozen, scratch, SMALL, VERSIONS } from "./cases.js";
import { Board } from "./driver.js";

const stored = JSON.parse(readFileSync(join(frozen, "board-1.json"), "utf8"));
const hashOf = (board) => board.page.evaluate(() => location.hash);

async function isAt(board, sheet, puzzle) {
  const [isSheet, isPuzzle] = [await board.chosen("#sheet"), await board.chosen("#puzzle")];
  assert.ok(isSheet.startsWith(sheet) && isPuzzle.startsWith(puzzle), `${isSheet}, ${isPuzzle}`);
}

function fillStorage(board, storage) {
  return board.page.evaluate((storage) => {
    for (const [key, value] of Object.entries(storage)) {
      localStorage.setItem(key.replace("PATH", location.pathname), typeof value === "string" ? value : JSON.stringify(value));
    }
  }, storage);
}

boardTest("a reload, Back and a later visit keep the sheet, the question and the moves", { html: VERSIONS }, async (board) => {
  await board.choose("Version 3", "#sheet");
  await board.choose("Question 2(b)");
  await board.type("AB", "AC", "BC", "U");
  assert.equal(await hashOf(board), "#sheet=3&question=2b");
  const elsewhere = join(scratch, "elsewhere.html");
  writeFileSync(elsewhere, "<!DOCTYPE html><title>Elsewhere</title>");
  const leaveAndReturn = async () => {
    await board.page.goto(`file://${elsewhere}`);
    await board.page.goBack();
  };
  for (const comeBack of [() => board.page.reload(), leaveAndReturn, () => board.open()]) {
    await comeBack();
    await isAt(board, "Version 3", "Question 2(b)");
    await board.says("Your game is as you left it.");
    await board.standsAt(2, 3);
    await board.draws("BCAA");
  }
});

boardTest("a restart, and auto-solve's moves so far, outlast a reload", { hash: "#rules=cyclic&discs=4" }, async (board) => {
  await board.type("AB", "BC");
  await board.click("#restart", "#solve");
  await board.passTime(2500);
  await board.page.reload();
  assert.equal(await board.chosen("#size"), "4 discs");
  await board.standsAt(3, 3);
  await board.type("UU");
  await board.draws("CAAA");
});

boardTest("a link followed on the open page changes the game, and keeps the pupil's sheet", { html: VERSIONS }, async (board) => {
  await board.choose("Version 2", "#sheet");
  await board.page.evaluate(() => new Promise((done) => {
    addEventListener("hashchange", () => done());
    location.hash = "question=3";
  }));
  await isAt(board, "Version 2", "Question 3");
});

boardTest("a link to nothing says so", { html: VERSIONS, hash: "#sheet=ZZZZZZ&question=3" }, async (board) => {
  await board.says("That sheet is not on this board. Choose yours from the menu.");
  await board.choose("Version 2", "#sheet");
  await isAt(board, "Version 2", "Question 3");
  await board.open("#sheet=2&question=40");
  await board.says("That question has no game on this sheet, so here is another.");
  await board.page.reload();
  await board.says(/^That question has no game/);
  await isAt(board, "Version 2", "Question 1");
  for (const link of ["#discs=99", "#rules=sideways"]) {
    await board.open(link);
    await board.says("That game is not on this board, so here is another.");
  }
  await board.open("#%zz&sheet&discs=99&rules=<b>");
  await board.draws("A".repeat(await board.count("#pegs .disc")));
});

boardTest("a link to a part opens that part or its whole question, and never another part", { html: VERSIONS }, async (board) => {
  for (const [name, puzzle] of [["2(b)", "2(b)"], ["2B", "2(b)"], ["2", "2(a)"], ["3a", "3:"]]) {
    await board.open(`#question=${name}`);
    await isAt(board, "Version 1", `Question ${puzzle}`);
  }
  await board.open("#question=2c");
  await board.says(/^That question has no game/);
});

boardTest("a mistyped code says so, and leaves the sheet as it was", { html: VERSIONS, hash: "#sheet=3" }, async (board) => {
  await board.page.focus("#sheet");
  await board.type("K9V3PZ");
  await board.says(/^That sheet is not on this board/);
  assert.equal(await hashOf(board), "#sheet=3&question=1");
  for (const [typed, sheet] of [["K9V3PQ", "Version 2"], ["1", "Version 1"], ["3", "Version 3"]]) {
    await board.type(typed);
    await isAt(board, sheet, "Question 1");
    await board.says(/^Tap a peg/);
  }
});

boardTest("moves that another tab saves are taken up, and not overwritten", { hash: "#question=1" }, async (board) => {
  const key = "worksheet-board:PATH#question=1";
  const saveElsewhere = async (moves) => {
    await fillStorage(board, { [key]: { format: 1, game: "classic 3 000 222", line: { moves, at: moves.length / 2 } } });
    const announce = (key) => dispatchEvent(new StorageEvent("storage", { key: key.replace("PATH", location.pathname) }));
    await board.page.evaluate(announce, key);
  };
  await saveElsewhere("AC");
  await board.draws("CAA");
  await board.choose("Question 3");
  await saveElsewhere("ACAB");
  await board.choose("Question 1");
  await board.draws("CBA");
});

// Question 1 is too large to play on some of these sheets, which moves question 2 up the menu.
const spec = "versions: 3\npuzzles: [{kind: minimum-moves, discs: 7..9}, {kind: list-moves, discs: 2}, {kind: list-moves, discs: 3}]";
writeFileSync(join(scratch, "uneven.yaml"), spec);

boardTest("changing sheet keeps the question", { html: boardOf(join(scratch, "uneven.yaml"), ...SMALL) }, async (board) => {
  const found = [];
  for (const question of ["Question 2", "Free play: one way round"]) {
    await board.choose(question);
    for (const sheet of await board.options("#sheet")) {
      await board.choose(sheet, "#sheet");
      await isAt(board, sheet, question);
    }
  }
  await board.open("#question=2");
  await board.choose("Version 1", "#sheet");
  await board.choose("Question 1");
  for (const sheet of [...(await board.options("#sheet")), ...(await board.options("#sheet"))]) {
    await board.choose(sheet, "#sheet");
    found.push((await board.chosen("#puzzle")).startsWith("Question 1"));
    assert.match(await hashOf(board), /^#sheet=\d&question=1$/);
    if (found.at(-1)) continue;
    await board.page.reload();
    await board.says(/^That question has no game/);
    assert.equal(await board.chosen("#sheet"), sheet);
  }
  assert.equal(found.filter(Boolean).length, 4);
});

boardTest("the first release's links and saved games still open", { html: VERSIONS }, async (board) => {
  for (const { link, sheet, puzzle, position } of stored.links) {
    await board.open(link);
    await isAt(board, sheet, puzzle);
    await board.draws(position);
  }
  await fillStorage(board, stored.storage);
  await board.open();
  await isAt(board, "Version 2", "Question 2(a)");
  await board.standsAt(2, 2);
  await board.draws("CAA");
  await board.type("R");
  await board.standsAt(4, 4);
  await board.draws("BBA");
  await board.type("UUUU");
  await board.says("The restart is undone, and your moves are back.");
  await board.draws("CBA");
  await board.choose("Question 3");
  await board.standsAt(3, 4);
  await board.choose("Free play: 4 pegs");
  await board.draws("BAA");
});

const html = boardOf(join(frozen, "board.yaml"), ...CLASS, ...SMALL);

boardTest("the first release's links to a mixed class's sheets still open", { html }, async (board) => {
  for (const { link, sheet, puzzle } of stored.classLinks) {
    await board.open(link);
    await isAt(board, sheet, puzzle);
  }
});

boardTest("a saved game that is damaged, or is for another puzzle, does no harm", { hash: "#question=1" }, async (board) => {
  const sound = { format: 1, game: "classic 3 000 222", line: { moves: "AC", at: 1 } };
  for (const [saved, length] of [
    ["{", 0],
    [{ ...sound, game: "classic 3 0000 2222" }, 0],
    [{ ...sound, line: { moves: 7 } }, 0],
    [{ ...sound, line: { moves: "ACACAB", at: 9 }, changes: [null, { kind: "restart" }], undone: 3 }, 1],
    [{ ...sound, line: { moves: "ACA?", at: 9 } }, 1],
  ]) {
    await fillStorage(board, { "worksheet-board:PATH#question=1": saved });
    await board.page.reload();
    await board.standsAt(length, length);
    await board.type("UU");
    await board.draws("AAA");
  }
});

// As the editor shows it: with no storage and no address, and with its one script allowed by hash.
function framed() {
  const hash = createHash("sha256").update(/<script>(.*?)<\/script>/s.exec(VERSIONS())[1]).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:`;
  const page = VERSIONS().replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<!DOCTYPE html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="icon" href="data:,"><body style="margin: 0">
    <iframe sandbox="allow-scripts" width="1200" height="700" style="border: 0" srcdoc="${page}"></iframe>`;
}

boardTest("in a sandboxed frame, work lasts while the page is open", { html: framed }, async ({ page, address }) => {
  const board = new Board(page, address, await (await page.$("iframe")).contentFrame());
  await board.choose("Question 2(a)");
  await board.all("#pegs .peg", (pegs) => [0, 2].forEach((peg) => pegs[peg].click()));
  await board.choose("Question 1");
  await board.choose("Question 2(a)");
  await board.says("Your game is as you left it.");
  await board.draws("CAA");
});
