import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { here, launch, program, scratchFolder } from "./support.js";

const out = scratchFolder();
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const SHORTEST = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];
let browser;

before(async () => {
  const drawn = "language: en-US\nversions: 3\npuzzles: [{kind: minimum-moves, discs: 4..6}]";
  writeFileSync(join(out, "drawn.yaml"), drawn);
  const specs = [join(here, "games.yaml"), join(out, "drawn.yaml")];
  execFileSync(program, ["build", ...specs, "--format", "board", "--out", out]);
  browser = await launch();
});
after(() => browser.close());

// Every test also fails on a script error, or on any request but for the page itself.
function boardTest(name, { spec = "games", ...device }, play) {
  test(name, async () => {
    const page = await browser.newPage({ reducedMotion: "reduce", ...device });
    const address = pathToFileURL(join(out, `${spec}-board.html`)).href;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url() !== address && faults.push(request.url()));
    await page.clock.install();
    await page.goto(address);
    await page.clock.pauseAt(Date.now() + 3600_000);
    await play(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const peg = (page, letter) => page.locator("#pegs").getByRole("button", { name: `Peg ${letter}` });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const says = async (page, text) => assert.equal(await page.getByRole("status").textContent(), text);
const shows = async (page, id, text) => assert.equal(await page.textContent(id), text);
const won = async (page, moves) =>
  assert.match(await page.textContent("#message"), new RegExp(`Solved in ${moves} moves, the fewest`));

async function type(page, ...moves) {
  for (const key of moves.join("").toLowerCase()) await page.keyboard.press(key);
}

async function choose(page, start) {
  const labels = await page.locator("#puzzle option").allTextContents();
  await page.selectOption("#puzzle", labels.find((label) => label.startsWith(start)));
}

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

// Which peg each disc is drawn on, smallest first.
async function drawn(page) {
  const pegs = await Promise.all((await page.locator("#pegs .peg").all()).map(centre));
  const discs = await Promise.all((await page.locator("#pegs .disc").all()).map(centre));
  return discs.map((disc) => "ABCDEF"[pegs.findIndex(({ x }) => Math.abs(x - disc.x) < 2)]).join("");
}

async function dragByMouse(page, [from, to]) {
  const [start, end] = [await centre(peg(page, from)), await centre(peg(page, to))];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

boardTest("a game is won by tapping", PHONE, async (page) => {
  assert.equal(await drawn(page), "AAA");
  for (const letter of SHORTEST.join("")) await peg(page, letter).tap();
  await won(page, 7);
  assert.equal(await drawn(page), "CCC");
  await peg(page, "C").tap();
  await says(page, "This game is finished. Undo a move, or restart.");
});

boardTest("a game is won by dragging, and an illegal drop goes back", {}, async (page) => {
  await dragByMouse(page, "AC");
  await dragByMouse(page, "AC");
  await says(page, "Disc 2 cannot go on top of disc 1, which is smaller.");
  assert.equal(await drawn(page), "CAA");
  for (const move of SHORTEST.slice(1)) await dragByMouse(page, move);
  await won(page, 7);
});

boardTest("a finger drags a disc, and can tap afterwards", PHONE, async (page) => {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await centre(peg(page, "A")));
  for (const letter of "BC") await touch("touchMove", await centre(peg(page, letter)));
  await touch("touchEnd");
  await says(page, "Move 1: disc 1 from A to C.");
  for (const letter of "AB") await peg(page, letter).tap();
  assert.equal(await drawn(page), "CBA");
});

boardTest("a game is won by keyboard", {}, async (page) => {
  for (const key of ["Tab", "Tab", "Enter", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await says(page, "Move 1: disc 1 from A to C.");
  await type(page, "A");
  await page.keyboard.press("Escape");
  await says(page, "Disc 2 is back on peg A.");
  await type(page, "12", ...SHORTEST.slice(2));
  await won(page, 7);
});

boardTest("moves and positions are announced", {}, async (page) => {
  assert.equal(await page.getByRole("status").getAttribute("aria-live"), "polite");
  await type(page, "B");
  await says(page, "Peg B has no disc to move.");
  await type(page, "A");
  await says(page, "Disc 1 is lifted from peg A. Choose a peg for it.");
  assert.equal(await peg(page, "A").getAttribute("aria-pressed"), "true");
  await type(page, "B");
  await says(page, "Move 1: disc 1 from A to B.");
  const names = await Promise.all([..."ABC"].map((it) => peg(page, it).getAttribute("aria-label")));
  assert.deepEqual(names, ["Peg A, from the top: 2, 3.", "Peg B, from the top: 1.", "Peg C: empty."]);
});

boardTest("undo and restart take moves back", {}, async (page) => {
  await type(page, "AC", "AB", "CB");
  await press(page, "Undo");
  await shows(page, "#moves", "2");
  assert.equal(await drawn(page), "CBA");
  await press(page, "Restart");
  await type(page, "U");
  await shows(page, "#moves", "0");
  assert.equal(await drawn(page), "AAA");
});

boardTest("the timeline marks the first slip, and play goes on from any step", {}, async (page) => {
  await type(page, "AC", "AB");
  assert.equal(await page.isVisible("#slip"), false);
  await type(page, "CA", "BC");
  await shows(page, "#standing", "Move 4: 3 moves over");
  await press(page, "First slip: move 3");
  await shows(page, "#standing", "Move 3: 1 move over");
  await page.locator("#scrub").fill("1");
  await shows(page, "#standing", "Move 1: on a shortest route");
  assert.equal(await drawn(page), "CAA");
  await press(page, "Step forward");
  await type(page, ...SHORTEST.slice(2));
  await won(page, 7);
  assert.equal(await page.isVisible("#slip"), false);
});

boardTest("hints lead to the goal from off the route", {}, async (page) => {
  await type(page, "AB");
  await press(page, "Hint");
  await says(page, "Hint: move disc 1 from B to C. The goal is 7 moves away.");
  assert.equal((await centre(page.locator("#pegs .ghost"))).x | 0, (await centre(peg(page, "C"))).x | 0);
  for (let left = 7; left > 0; left--) {
    await type(page, "H");
    await type(page, ...(await page.textContent("#message")).match(/from (.) to (.)/).slice(1));
  }
  assert.match(await page.textContent("#message"), /Solved in 8 moves\. Can you/);
});

boardTest("auto-solve plays the rest, pauses and changes speed", {}, async (page) => {
  await choose(page, "Free play: 3 pegs");
  await page.selectOption("#size", "5 discs");
  await type(page, "AB");
  await press(page, "Auto-solve");
  await page.clock.runFor(2500);
  await shows(page, "#moves", "4");
  await press(page, "Pause");
  await page.clock.runFor(5000);
  await shows(page, "#moves", "4");
  await press(page, "Auto-solve");
  await page.getByLabel("Speed").fill("4");
  await page.clock.runFor(2100);
  await shows(page, "#moves", "15");
  assert.equal(await page.getByRole("status").getAttribute("aria-live"), "off");
  await page.clock.runFor(10_000);
  await shows(page, "#moves", "32");
  assert.equal(await drawn(page), "CCCCC");
  assert.equal(await page.getByRole("status").getAttribute("aria-live"), "polite");
});

boardTest("ten discs on four pegs take 49 moves", {}, async (page) => {
  await choose(page, "Free play: 4 pegs");
  await page.selectOption("#size", "10 discs");
  await press(page, "Auto-solve");
  await page.clock.runFor(60_000);
  await won(page, 49);
  assert.equal(await drawn(page), "D".repeat(10));
});

boardTest("other rules have their arrows and their refusals", {}, async (page) => {
  assert.equal(await page.locator(".arrow").count(), 0);
  await choose(page, "Question 3");
  await type(page, "AC");
  await says(page, "Pegs A and C are not next to each other.");
  assert.equal(await page.locator(".arrow:visible").count(), 2);
  await type(page, "AB", "BC", "AB", "CB", "BA", "BC", "AB", "BC");
  await won(page, 8);

  await choose(page, "Question 4");
  assert.ok(await page.isVisible(".return"));
  await type(page, "AB", "BA");
  await says(page, "Peg A is not the next peg round from peg B.");
  await type(page, "BC", "AB", "CA", "AB");
  await won(page, 5);
});

boardTest("a goal that is no tower is shown, and reached", {}, async (page) => {
  assert.equal(await page.isVisible("#target"), false);
  await choose(page, "Question 5");
  assert.ok(await page.locator("#target").getByRole("img", { name: "Peg C, from the top: 3." }).isVisible());
  await type(page, "AB", "CB", "CA", "BA", "BC");
  await won(page, 5);
});

boardTest("versions have their own puzzles, in the spec's language", { spec: "drawn" }, async (page) => {
  const fewest = [];
  for (const index of [0, 1, 2]) {
    await page.getByLabel("Sheet").selectOption({ index });
    fewest.push(await page.textContent("#fewest"));
  }
  assert.deepEqual(fewest.sort(), ["15", "31", "63"]);
  await type(page, "AB");
  await says(page, "Move 1: disk 1 from A to B.");
});

boardTest("the title is text, and large numbers are grouped", {}, async (page) => {
  await shows(page, "h1", "Games </script><b>{{ 7*7 }} {disc}");
  await choose(page, "Question 7");
  await type(page, "H");
  await says(page, "Hint: move disc 1 from A to B. The goal is 4,095 moves away.");
});

boardTest("every game fits a phone's width, with controls that a finger can hit", PHONE, async (page) => {
  for (const label of await page.locator("#puzzle option").allTextContents()) {
    await page.selectOption("#puzzle", label);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, label);
    const sides = await page.locator("button:visible, select:visible").evaluateAll((controls) =>
      controls.flatMap((control) => [control.offsetWidth, control.offsetHeight]));
    assert.ok(Math.min(...sides) >= 44, `${label}: ${sides}`);
  }
});

for (const [reducedMotion, animations] of [["no-preference", 1], ["reduce", 0]]) {
  boardTest(`discs fly only if motion is welcome: ${reducedMotion}`, { reducedMotion }, async (page) => {
    const started = await page.evaluate(() => {
      document.getElementById("solve").click();
      return document.getAnimations().length;
    });
    assert.equal(started, animations);
  });
}
