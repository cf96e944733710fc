// The page on small screens, in every language.

import assert from "node:assert/strict";
import { boardTest, DESKTOP, LANGUAGES, MIXED, phone, VERSIONS } from "./cases.js";

// Runs in the page, and lists what is off the screen, too small for a finger, overflowing or overlapping.
async function faultsOfLayout(mayScroll) {
  // The same fonts wherever the tests run.
  document.documentElement.style.fontFamily = '"Noto Sans", "Noto Sans Arabic"';
  // The pegs are fitted to their space just before the page is drawn.
  await new Promise((drawn) => new ResizeObserver(drawn).observe(document.body));
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const parts = [...document.querySelectorAll("button, select, input, #message, #standing, #task, #rule, #target, .score")]
    .filter((part) => part.checkVisibility())
    .map((part) => ({ part, name: part.id || part.className, box: part.getBoundingClientRect() }));
  const faults = scrollWidth > clientWidth ? ["the page is too wide"] : [];
  const [pace, speed] = ["pace", "speed"].map((id) => document.getElementById(id).getBoundingClientRect());
  if (pace.left < speed.left - 1 || pace.right > speed.right + 1) faults.push("the pace is wider than its slider");
  for (const [index, { part, name, box }] of parts.entries()) {
    if (box.left < 0 || box.right > clientWidth + 0.5) faults.push(`${name} is off the side`);
    const mayBeBelow = mayScroll && part.closest(".timeline, .controls");
    if (!mayBeBelow && box.bottom + scrollY > clientHeight + 0.5) faults.push(`${name} is off the bottom`);
    if (part.matches("button, select, input") && Math.min(box.width, box.height) < 43.9) faults.push(`${name} is small`);
    if (part.matches("button:not(.peg)") && part.scrollWidth > part.clientWidth) faults.push(`${name} overflows`);
    for (const other of parts.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 2) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  return faults;
}

async function fits(board, when, mayScroll = false) {
  assert.deepEqual(await board.page.evaluate(faultsOfLayout, mayScroll), [], when);
}

const SCREENS = [phone(320, 568), phone(844, 340), phone(667, 375), phone(768, 1024), DESKTOP];

for (const screen of SCREENS) {
  const size = `${screen.width} by ${screen.height}`;

  boardTest(`the message and every control are on a screen of ${size}`, { html: VERSIONS, screen }, async (board) => {
    await board.choose("Question 2(a)");
    await board.type("AC", "AB", "CA");
    await fits(board, "after a slip");
    await board.click("#slip");
    await fits(board, "at the first slip");
    await board.choose("Free play: 4 pegs");
    await fits(board, "in free play");
  });

  boardTest(`every game fits a screen of ${size}`, { screen }, async (board) => {
    for (const label of await board.options("#puzzle")) {
      await board.choose(label);
      await fits(board, label, screen.width === 320 && label.includes("12 discs"));
    }
  });
}

for (const screen of SCREENS.slice(0, 2)) {
  boardTest(`every language fits a screen of ${screen.width} by ${screen.height}`, { html: MIXED, screen }, async (board) => {
    // Every sheet has the same games, so one game's moves stay as the language changes.
    const inEach = async (when, mayScroll, act) => {
      for (const language of LANGUAGES) {
        await board.speak(language);
        await act?.();
        await fits(board, `${language}: ${when}`, mayScroll);
      }
    };
    await board.setSlider("#speed", 6);
    await board.type("13", "12", "31");
    await inEach("at the first slip", false, () => board.click("#slip"));
    await board.chooseAt(1);
    await inEach("with a pattern for a goal", false);
    await board.chooseAt(3);
    await inEach("with the most discs", screen.width < screen.height);
    await board.chooseAt(4);
    await inEach("in free play", false);
  });
}
