// What the board says about good moves, wasted moves and help.

import assert from "node:assert/strict";
import { boardTest, SHORTEST } from "./cases.js";

boardTest("a wasted move is called one in the main message, and the next good move is not", {}, async (board) => {
  await board.type("AB");
  await board.says("Move 1: disc 1 from A to B. That came no closer to the goal. The game is now 1 move over.");
  assert.equal(await board.attribute("#message", "class"), "wasted");
  await board.type("BC");
  await board.says("Move 2: disc 1 from B to C.");
  await board.type("CA");
  await board.says(/no closer to the goal\. The game is now 3 moves over\.$/);
  await board.shows("#standing", "Move 3: 3 moves over");
});

boardTest("first slip shows the position before it, the better move and why", {}, async (board) => {
  await board.type("AC", "AB");
  assert.equal(await board.count("#slip"), 0);
  await board.type("CA", "BC");
  await board.shows("#slip", "First slip: move 3");
  await board.click("#slip");
  await board.says(
    "Move 3, disc 1 from C to A, came no closer. It is better to move disc 1 from C to B. " +
      "That makes way for disc 3 to go from A to C. It saves 1 move.",
  );
  await board.draws("CBA");
  await board.draws("B", "#pegs .ghost");
  await board.shows("#pegs .hinted", "1");
  await board.standsAt(2, 4);
  await board.shows("#standing", "Move 2: on a shortest route");
  await board.type(...SHORTEST.slice(2));
  await board.won(7);
  assert.equal(await board.count("#slip"), 0);
});

boardTest("first slip gives a reason only where one is true", {}, async (board) => {
  await board.type(...SHORTEST.slice(0, 5), "AB");
  await board.click("#slip");
  await board.says(/better to move disc 2 from B to C\. Then disc 2 need never move again\. It saves 2 moves\.$/);
  // Disc 1 must pass through the very peg that disc 2 needs.
  await board.choose("Question 3");
  await board.type("AB", "BC", "AB", "CB", "BC");
  await board.click("#slip");
  await board.says(/from B to A\. That makes way for disc 2 to go from B to C\. It saves 2 moves\.$/);
  await board.click("#restart");
  await board.type("AB", "BC", "AB", "BA");
  await board.click("#slip");
  await board.says(/It is better to move disc 1 from C to B\. It saves 2 moves\.$/);
});

boardTest("hints lead to the goal from off the route", {}, async (board) => {
  await board.type("AB");
  await board.click("#hint");
  await board.says("Hint: move disc 1 from B to C. The goal is 7 moves away.");
  await board.draws("C", "#pegs .ghost");
  for (let left = 7; left > 0; left--) {
    await board.type("H");
    await board.type(...(await board.text("#message")).match(/from (.) to (.)/).slice(1));
  }
  await board.says(/Solved in 8 moves\. Can you/);
});

boardTest("auto-solve earns no praise, even if the pupil makes the last move or reloads", {}, async (board) => {
  const HELPED = /C\. Auto-solve helped to finish this game in 7 moves\. Now try it yourself\.$/;
  await board.click("#solve");
  await board.passTime(60_000);
  await board.says(HELPED);
  assert.equal(await board.attribute("#message", "class"), "");
  await board.page.reload();
  await board.click("#back");
  await board.type("AC");
  await board.says(HELPED);
  await board.setSlider("#scrub", 0);
  await board.type(...SHORTEST);
  await board.won(7);
});
