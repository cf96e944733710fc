import assert from "node:assert/strict";
import { test } from "node:test";
import {
  card,
  chooseMode,
  clickPeg,
  disc,
  numberBox,
  openCard,
  peg,
  pick,
  retype,
  setting,
  specOf,
  textOf,
} from "./forms.ts";
import { assertAccessible, button, openSpec } from "./support.ts";

test("a dragged disc slides into its place by size", async (t) => {
  const page = await openSpec(t, specOf("{kind: minimum-moves, discs: 3..5}"));
  await openCard(page, 0);
  await pick(page, "start", "Place discs");
  const start = setting(page, "start");
  await disc(start, 1).dragTo(peg(start, "B"), { force: true });
  await disc(start, 3).dragTo(peg(start, "B"), { force: true });
  await start.getByRole("button", { name: "Peg B, with discs 3, 1" }).waitFor();
  await assertAccessible(page);
  assert.equal(
    await textOf(page),
    specOf("{kind: minimum-moves, discs: 3, start: {A: [2], B: [3, 1]}}"),
  );
});

test("a hundred discs are placed by their numbers", async (t) => {
  const page = await openSpec(t, specOf("{kind: minimum-moves, discs: 100}"));
  await openCard(page, 0);
  await pick(page, "start", "Place discs");
  await retype(numberBox(page, "From disc"), "11");
  await retype(numberBox(page, "To disc"), "70");
  await button(page, "Put on B").click();
  await button(page, "Peg B, with 60 discs").waitFor();
  await button(page, "Disc 71, on peg A").waitFor();
});

test("positions follow the discs and pegs in one undo step, and the old answer goes", async (t) => {
  const yaml = specOf(
    "{kind: scattered-start, pegs: 4, start: {A: [3], B: [2], D: [1]}, expect: 3}",
  );
  const page = await openSpec(t, yaml);
  await openCard(page, 0);
  // On its way to 10 this passes through 1, which must not lose the other discs' pegs.
  await retype(numberBox(page, "Discs"), "10");
  assert.equal(
    await textOf(page),
    specOf(
      "{kind: scattered-start, pegs: 4, start: {A: [10, 9, 8, 7, 6, 5, 4, 3], B: [2], D: [1]}, discs: 10}",
    ),
  );
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await textOf(page), yaml);
  await button(page, "Decrease Pegs").click();
  assert.equal(
    await textOf(page),
    specOf("{kind: scattered-start, pegs: 3, start: {A: [3], B: [2], C: [1]}}"),
  );
});

test("a setting that leaves the puzzle alone keeps the answer", async (t) => {
  const page = await openSpec(t, specOf("{kind: minimum-moves, discs: 3, expect: 7}"));
  await openCard(page, 0);
  await numberBox(page, "Marks").fill("5");
  assert.equal(await textOf(page), specOf("{kind: minimum-moves, discs: 3, expect: 7, marks: 5}"));
});

test("moves needed goes with a random start, and the goal makes way for the start", async (t) => {
  const page = await openSpec(t, specOf("{kind: minimum-moves, start: {A: [3], B: [2, 1]}}"));
  await openCard(page, 0);
  await numberBox(page, "Moves needed").fill("5");
  assert.equal(
    await textOf(page),
    specOf("{kind: minimum-moves, start: random, needs: 5, discs: 3}"),
  );
  await pick(page, "start", "Whole tower");
  await pick(page, "start", "C");
  assert.equal(await textOf(page), specOf("{kind: minimum-moves, start: C, discs: 3, goal: A}"));
});

test("a game is entered by playing it", async (t) => {
  const page = await openSpec(t, specOf("{kind: find-mistake, discs: 3, game: random}"));
  await openCard(page, 0);
  await pick(page, "game", "Play it");
  const game = setting(page, "game");
  await game.getByText("The game has no moves yet").waitFor();
  await clickPeg(game, "B");
  await game.getByText("Peg B has no disc to move.").waitFor();
  await disc(game, 1).dragTo(peg(game, "B"), { force: true });
  for (const letter of "AB") await clickPeg(game, letter);
  await game.getByText("Disc 2 cannot go on disc 1, which is smaller.").waitFor();
  for (const letter of "ACBCAB") await peg(game, letter).press("Enter");
  await button(page, "Take back a move").click();
  assert.equal(await game.getByRole("listitem").count(), 3);
  await card(page, 0).locator(".card-checked").waitFor();
  await assertAccessible(page);
  assert.equal(await textOf(page), specOf("{kind: find-mistake, discs: 3, game: [A>B, A>C, B>C]}"));

  await pick(page, "rules", "Neighbours only");
  await page.locator(".toast").getByText("The game now ends after 1 move").waitFor();
  for (const letter of "AC") await clickPeg(game, letter);
  await game.getByText("These rules do not allow a move from peg A to peg C.").waitFor();
  await chooseMode(page, "discs", "Between");
  assert.equal(
    await textOf(page),
    specOf("{kind: find-mistake, discs: 3..5, game: random, rules: adjacent}"),
  );
});

test("moves to judge are picked peg by peg", async (t) => {
  const page = await openSpec(t, specOf("{kind: legal-move, discs: 3, try: A>C}"));
  await openCard(page, 0);
  await button(page, "Add another: Moves to judge").click();
  const end = (name: string, letter: string) =>
    page.getByRole("combobox", { name }).selectOption(letter);
  await end("Moves to judge 2: from peg", "B");
  await end("Moves to judge 1: from peg", "B");
  await assertAccessible(page);
  assert.equal(await textOf(page), specOf("{kind: legal-move, discs: 3, try: [B>C, B>A]}"));
  await end("Moves to judge 2: how it is chosen", "Random");
  await button(page, "Add another: Moves to judge").click();
  const mixed = specOf("{kind: legal-move, discs: 3, try: [B>C, random, random]}");
  assert.equal(await textOf(page), mixed);
});
