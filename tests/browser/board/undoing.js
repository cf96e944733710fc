// No work is thrown away.

import assert from "node:assert/strict";
import { boardTest, SHORTEST } from "./cases.js";

const FIVE = SHORTEST.slice(0, 5);

boardTest("undo and redo go by button, letter and shortcut", {}, async (board) => {
  const dimmed = () => Promise.all(["#undo", "#redo"].map((id) => board.attribute(id, "aria-disabled")));
  assert.deepEqual(await dimmed(), ["true", "true"]);
  await board.type("AC", "AB", "CB");
  assert.deepEqual(await dimmed(), ["false", "true"]);
  await board.click("#undo");
  await board.says("Move 3 is undone: disc 1 is back on peg C.");
  await board.draws("CBA");
  await board.type("UUU");
  assert.deepEqual(await dimmed(), ["true", "false"]);
  await board.click("#redo");
  await board.says("Move 1 is redone: disc 1 from A to C.");
  await board.type("RRR");
  await board.standsAt(3, 3);
  await board.page.keyboard.down("Control");
  await board.keys("z", "z", "y");
  await board.page.keyboard.up("Control");
  await board.standsAt(2, 3);
});

boardTest("undo while looking back takes back one move, and keeps the later ones", {}, async (board) => {
  await board.type(...FIVE);
  await board.setSlider("#scrub", 2);
  await board.click("#undo");
  await board.says("Move 2 is undone: disc 2 is back on peg A.");
  await board.standsAt(1, 5);
  await board.type("AB");
  await board.standsAt(2, 5);
});

boardTest("moves that another move replaced come back", {}, async (board) => {
  await board.type(...FIVE);
  await board.setSlider("#scrub", 1);
  await board.type("CB");
  await board.says(/Undo brings back the moves that were here\.$/);
  await board.type("AC", "UU");
  await board.says("Move 2 is undone: disc 1 is back on peg C. Your earlier moves are back on the timeline.");
  await board.standsAt(1, 5);
  await board.type("RR");
  await board.standsAt(3, 3);
  await board.draws("BCA");
});

boardTest("redo makes the move just undone, even where a change was undone before", {}, async (board) => {
  for (const change of [() => board.type("CB"), () => board.click("#restart"), () => board.click("#solve", "#solve")]) {
    await board.click("#restart");
    await board.type(...FIVE);
    await board.setSlider("#scrub", 1);
    await change();
    await board.click("#undo", "#forward", "#undo", "#redo");
    await board.says("Move 2 is redone: disc 2 from A to B.");
    await board.standsAt(2, 5);
  }
});

boardTest("a restart is undone and redone, even after new moves", {}, async (board) => {
  await board.type(...FIVE);
  await board.click("#restart", "#restart");
  await board.says("The game is back at the start. Undo brings back your moves.");
  await board.standsAt(0, 0);
  await board.draws("AAA");
  await board.type("AB", "UU");
  await board.says("The restart is undone, and your moves are back.");
  await board.standsAt(5, 5);
  await board.draws("ABC");
  await board.type("RR");
  await board.standsAt(1, 1);
  await board.draws("BAA");
});

boardTest("auto-solve from an earlier step is undone at once, and the timeline returns", {}, async (board) => {
  await board.type("AB", "AC", "BC", "AB");
  await board.setSlider("#scrub", 1);
  await board.click("#solve", "#solve");
  await board.says("Paused. Undo brings back the moves that were here.");
  await board.click("#solve");
  await board.passTime(60_000);
  await board.standsAt(8, 8);
  await board.click("#undo");
  await board.says("Auto-solve is undone, and the game is as it was before.");
  await board.standsAt(1, 4);
  await board.click("#redo");
  await board.standsAt(8, 8);
  await board.click("#undo");
  await board.setSlider("#scrub", 4);
  await board.draws("CCB");
});

boardTest("an arrow key on the puzzle menu loses nothing", {}, async (board) => {
  await board.type(...FIVE);
  await board.page.focus("#puzzle");
  await board.keys("ArrowDown");
  await board.draws("AA");
  await board.keys("ArrowUp");
  await board.says("Your game is as you left it.");
  await board.standsAt(5, 5);
  await board.choose("Question 9");
  await board.standsAt(0, 0);
});
