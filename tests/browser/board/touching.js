// Fingers.

import { boardTest, PHONE, phone, SHORTEST } from "./cases.js";

const touchTest = (name, play) => boardTest(name, { screen: PHONE }, play);

async function flick(board, from, to) {
  const [start, end] = [await board.centre(from), await board.centre(to)];
  await board.slide(from, end.x - start.x, 0);
}

touchTest("a game is won by tapping", async (board) => {
  await board.draws("AAA");
  await board.tap(...SHORTEST.join(""));
  await board.won(7);
  await board.draws("CCC");
  await board.tap("C");
  await board.says("This game is finished. Undo a move, or restart.");
});

touchTest("a tap straight after a quick drag counts, once", async (board) => {
  await flick(board, "A", "C");
  await board.tap("A", "B");
  await flick(board, "C", "B");
  await board.tap("#undo");
  await board.standsAt(2, 3);
  await flick(board, "C", "A");
  await board.tap("#restart");
  await board.standsAt(0, 0);
  await board.tap("#undo");
  await board.tap("#undo");
  await board.standsAt(2, 3);
});

touchTest("a tap that slides is still a tap", async (board) => {
  for (const [across, down] of [[10, 0], [0, 20], [-14, -14]]) {
    await board.slide("A", across, down);
    await board.says(/^Disc 1 is lifted/);
    await board.slide("C", across, down);
    await board.draws("CAA");
    await board.slide("#undo", across, down);
    await board.draws("AAA");
  }
  await board.slide("A", 0, -40);
  await board.says(/^Disc 1 is lifted/);
  await board.slide("A", 0, -40);
  await board.says("Disc 1 is back on peg A.");
  await board.slide("#hint", 0, -80);
  await board.says("Disc 1 is back on peg A.");
});

for (const [where, target] of [["the heading", "#task"], ["a peg", "B"], ["a button", "#restart"]]) {
  touchTest(`a finger resting on ${where} blocks nothing, and does nothing`, async (board) => {
    const [{ x, y }, resting] = [await board.centre(target), await board.touch(target)];
    await resting.move(x + 3, y + 3);
    await board.tap("A", "C");
    await flick(board, "A", "B");
    await board.tap("C", "B", "#undo");
    await resting.end();
    await board.says("Move 3 is undone: disc 1 is back on peg C.");
    await board.draws("CBA");
  });
}

for (const screen of [PHONE, phone(768, 1024)]) {
  boardTest(`a disc that is let go far from the pegs goes back, at a height of ${screen.height}`, { screen }, async (board) => {
    const [start, end] = [await board.centre("A"), await board.centre("C")];
    const foot = await board.one("#pegs .peg", (peg) => Math.round(peg.getBoundingClientRect().bottom));
    for (const y of [screen.height - 20, foot + 60, 10]) {
      await board.slide("A", end.x - start.x, y - start.y);
      await board.says("Disc 1 is back on peg A.");
      await board.draws("AAA");
    }
    await board.drag("AC", screen.height - 20 - end.y);
    await board.standsAt(0, 0);
    await board.slide("A", end.x - start.x, foot + 30 - start.y);
    await board.draws("CAA");
  });
}
