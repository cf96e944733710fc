// Moves, rules, menus and auto-solve.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { boardOf, boardTest, scratch, SHORTEST, SMALL, VERSIONS } from "./cases.js";

writeFileSync(join(scratch, "drawn.yaml"), "language: en-US\nversions: 3\npuzzles: [{kind: minimum-moves, discs: 4..6}]");
const DRAWN = boardOf(join(scratch, "drawn.yaml"), ...SMALL);

boardTest("a game is won by dragging, and an illegal drop goes back", {}, async (board) => {
  await board.drag("AC");
  await board.drag("AC");
  await board.says("Disc 2 cannot go on top of disc 1, which is smaller.");
  await board.draws("CAA");
  for (const move of SHORTEST.slice(1)) await board.drag(move);
  await board.won(7);
});

boardTest("a game is won by keyboard", {}, async (board) => {
  await board.page.focus("#puzzle");
  await board.keys("Tab", "Enter", "ArrowLeft", " ");
  await board.says("Move 1: disc 1 from A to C.");
  await board.keys("a", "Escape");
  await board.says("Disc 2 is back on peg A.");
  await board.type("12", ...SHORTEST.slice(2));
  await board.won(7);
});

boardTest("a keyboard in another script plays by the places of its keys", {}, async (board) => {
  await board.page.evaluate(() => {
    for (const [key, code] of [["ش", "KeyA"], ["٣", "Digit3"]]) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
    }
  });
  await board.draws("CAA");
});

boardTest("moves and positions are announced", {}, async (board) => {
  assert.equal(await board.attribute("[role=status]", "aria-live"), "polite");
  await board.type("B");
  await board.says("Peg B has no disc to move.");
  await board.type("A");
  await board.says("Disc 1 is lifted from peg A. Choose a peg for it.");
  assert.equal(await board.attribute("#pegs button", "aria-pressed"), "true");
  await board.type("C");
  await board.says("Move 1: disc 1 from A to C.");
  const names = await board.all("#pegs button", (pegs) => pegs.map((peg) => peg.ariaLabel));
  assert.deepEqual(names, ["Peg A, from the top: 2, 3.", "Peg B: empty.", "Peg C, from the top: 1."]);
});

boardTest("auto-solve plays the rest, pauses, and shows and changes its speed", {}, async (board) => {
  await board.choose("Free play: 3 pegs");
  await board.choose("5 discs", "#size");
  await board.type("AB");
  await board.shows("#pace", "60 moves a minute");
  await board.click("#solve");
  await board.passTime(2500);
  await board.shows("#moves", "4");
  await board.shows("#solve", "Pause");
  await board.click("#solve");
  await board.passTime(5000);
  await board.shows("#moves", "4");
  await board.click("#solve");
  await board.setSlider("#speed", 4);
  await board.shows("#pace", "300 moves a minute");
  assert.equal(await board.count("#pace"), 1);
  await board.passTime(2100);
  await board.shows("#moves", "15");
  assert.equal(await board.attribute("[role=status]", "aria-live"), "off");
  await board.passTime(10_000);
  await board.shows("#moves", "32");
  await board.draws("CCCCC");
  assert.equal(await board.attribute("[role=status]", "aria-live"), "polite");
});

boardTest("ten discs on four pegs take 49 moves", { hash: "#pegs=4&discs=10" }, async (board) => {
  await board.click("#solve");
  await board.passTime(60_000);
  await board.says(/in 49 moves/);
  await board.draws("D".repeat(10));
});

boardTest("other rules have their arrows and their refusals", {}, async (board) => {
  assert.equal(await board.count(".arrow"), 0);
  await board.choose("Question 3");
  await board.type("AC");
  await board.says("Pegs A and C are not next to each other.");
  assert.equal(await board.count(".arrow"), 2);
  await board.type("AB", "BC", "AB", "CB", "BA", "BC", "AB", "BC");
  await board.won(8);

  await board.choose("Question 4");
  assert.equal(await board.count(".return"), 1);
  await board.type("AB", "BA");
  await board.says("Peg A is not the next peg round from peg B.");
  await board.type("BC", "AB", "CA", "AB");
  await board.won(5);
});

boardTest("a goal that is no tower is shown, and reached", {}, async (board) => {
  assert.equal(await board.count("#target"), 0);
  await board.choose("Question 5");
  assert.equal(await board.count('#target [role=img][aria-label="Peg C, from the top: 3."]'), 1);
  await board.type("AB", "CB", "CA", "BA", "BC");
  await board.won(5);
});

boardTest("versions have their own puzzles, in the spec's language", { html: DRAWN }, async (board) => {
  const fewest = [];
  for (const version of [1, 2, 3]) {
    await board.choose(`Version ${version}`, "#sheet");
    fewest.push(await board.text("#fewest"));
  }
  assert.deepEqual(fewest.sort(), ["15", "31", "63"]);
  await board.type("AB");
  await board.says(/^Move 1: disk 1 from A to B\./);
});

boardTest("the title is text, and large numbers are grouped", {}, async (board) => {
  await board.shows("h1", "Games </script><b>{{ 7*7 }} {disc}");
  await board.choose("Question 7");
  await board.type("H");
  await board.says("Hint: move disc 1 from A to B. The goal is 4,095 moves away.");
});

boardTest("one more disc is played with the taller tower", { html: VERSIONS }, async (board) => {
  await board.choose("Question 2(a): 3 discs");
  await board.shows("#fewest", "7");
  await board.choose("Question 2(b): 4 discs");
  await board.shows("#fewest", "15");
  await board.draws("AAAA");
});

boardTest("a question's own moves are on the timeline, and return at a restart", { html: VERSIONS }, async (board) => {
  await board.choose("Question 3");
  await board.says("The question’s moves are on the timeline. Step forward to watch them.");
  await board.standsAt(0, 4);
  await board.click("#forward", "#forward", "#forward");
  await board.says(/^Move 3: disc 2 from B to A\. That came no closer/);
  await board.type("CB");
  await board.click("#restart");
  await board.setSlider("#scrub", 4);
  await board.draws("CBA");
});

boardTest("typing a code in the sheet menu finds that sheet, and plays nothing", { html: VERSIONS }, async (board) => {
  const last = (await board.options("#sheet"))[2];
  await board.page.focus("#sheet");
  await board.type(last.slice(-6));
  assert.equal(await board.chosen("#sheet"), last);
  await board.type("ACH13");
  await board.says(/^That sheet is not on this board/);
  assert.equal(await board.chosen("#sheet"), last);
  await board.standsAt(0, 0);
  await board.page.focus("#puzzle");
  await board.type("AC");
  await board.standsAt(0, 0);
});

for (const [calm, animations] of [[false, 1], [true, 0]]) {
  boardTest(`discs ${calm ? "jump if the device asks for less motion" : "fly"}`, { calm }, async (board) => {
    const started = await board.page.evaluate(() => {
      document.getElementById("solve").click();
      return document.getAnimations().length;
    });
    assert.equal(started, animations);
  });
}
