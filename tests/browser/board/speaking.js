// One board for a class of mixed languages.

import assert from "node:assert/strict";
import { boardTest, LANGUAGES, MIXED, VERSIONS } from "./cases.js";

const mixedTest = (name, play) => boardTest(name, { html: MIXED }, play);

// Runs in the page, and lists all that it shows or announces, but for the menu of sheets.
function allWords() {
  const elements = [...document.querySelectorAll("title, body :not(script, noscript, #sheet *)")];
  const own = (element) => [...element.childNodes].map((node) => node.data);
  const texts = elements.flatMap((it) => [...own(it), it.label, it.ariaLabel, it.ariaValueText]);
  return texts.filter((text) => /\p{L}{2}/u.test(text ?? ""));
}

mixedTest("changing sheet changes every word, and keeps the question and the moves", async (board) => {
  await board.choose("Question 2");
  await board.type("32");
  const english = await board.page.evaluate(allWords);
  const tags = [];
  for (const language of LANGUAGES) {
    await board.speak(language);
    tags.push(`${await board.attribute("html", "lang")} ${await board.attribute("html", "dir")}`);
    await board.standsAt(1, 1);
    const words = await board.page.evaluate(allWords);
    assert.equal(words.length, english.length);
    if (language !== "English") assert.deepEqual(words.filter((text) => english.includes(text)), [], language);
  }
  assert.deepEqual(tags, ["en-GB ltr", "es ltr", "fr ltr", "de ltr", "pl ltr", "uk ltr", "ar rtl"]);
  assert.equal(await board.page.title(), "الأبراج");
});

mixedTest("a pupil's language outlasts a reload, a link for the class, and typing their code", async (board) => {
  await board.shows("#undo", "Undo");
  await board.speak("polski");
  for (const comeBack of [() => board.page.reload(), () => board.open(), () => board.open("#question=2")]) {
    await comeBack();
    await board.shows("#undo", "Cofnij");
  }
  await board.page.focus("#sheet");
  await board.type((await board.chosen("#sheet")).split(" ")[1]);
  await board.shows("#undo", "Cofnij");
});

mixedTest("numbers are grouped as each language groups them", async (board) => {
  for (const [index, expected] of [
    [2, ["1,023", "1023", "1 023", "1.023", "1023", "1 023", "1,023"]],
    [3, ["186,303", "186.303", "186 303", "186.303", "186 303", "186 303", "186,303"]],
  ]) {
    await board.chooseAt(index);
    const shown = [];
    for (const language of LANGUAGES) {
      await board.speak(language);
      shown.push(await board.text("#fewest"));
    }
    assert.deepEqual(shown, expected);
  }
});

mixedTest("counts take each language's plural forms", async (board) => {
  for (const [language, forms] of [
    ["polski", ["o 1 ruch za", "o 2 ruchy za", "o 5 ruchów za", "o 11 ruchów za", "o 22 ruchy za", "o 101 ruchów za"]],
    ["українська", ["1 зайвий хід", "2 зайві ходи", "5 зайвих", "11 зайвих", "22 зайві ходи", "101 зайвий хід"]],
    ["العربية", ["حركة واحدة", "حركتين", "5 حركات", "11 حركة", "22 حركة", "101 حركة"]],
  ]) {
    await board.speak(language);
    // Disc 1 goes to and fro between two wrong pegs, and each move wastes one.
    await board.all("#pegs .peg", (pegs) => {
      const made = Number(document.getElementById("scrub").max);
      for (let move = made; move < 101; move++) [move % 2, 1 - (move % 2)].forEach((peg) => pegs[peg].click());
    });
    for (const [index, move] of [1, 2, 5, 11, 22, 101].entries()) {
      await board.setSlider("#scrub", move);
      await board.shows("#standing", new RegExp(forms[index]));
    }
  }
});

// Runs in the page, and gives the digits and arrows of the rule as they are drawn, from the left.
function drawnCircuit(rule) {
  const signs = [...rule.textContent.matchAll(/[\d→]/g)].map(({ 0: sign, index }) => {
    const range = new Range();
    range.setStart(rule.firstChild, index);
    range.setEnd(rule.firstChild, index + 1);
    return { sign, x: range.getBoundingClientRect().x };
  });
  return signs.sort((one, other) => one.x - other.x).map(({ sign }) => sign).join("");
}

mixedTest("from right to left the page is mirrored, but not the pegs, the timeline or a circuit", async (board) => {
  await board.speak("العربية");
  for (const targets of [["A", "B", "C"], ["#back", "#scrub", "#forward"], ["#redo", "#undo"], [".score", "#task"]]) {
    const xs = await Promise.all(targets.map(async (target) => (await board.centre(target)).x));
    assert.deepEqual(xs, xs.toSorted((one, other) => one - other), targets.join());
  }
  await board.drag("AC");
  await board.keys("3", "ArrowLeft", "Enter");
  await board.draws("BAA");
  await board.chooseAt(3);
  assert.equal(await board.one("#rule", drawnCircuit), "1→2→3→1");
});

boardTest("an Arabic, Ukrainian or French keyboard plays, and types a code", { html: VERSIONS }, async (board) => {
  const send = (element, keys) => {
    for (const [key, code] of keys) element.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
  };
  await board.one("#sheet", send, [["л", "KeyK"], ["ç", "Digit9"]]);
  assert.match(await board.chosen("#sheet"), /K9V3PQ/);
  await board.choose("Question 2(a)");
  await board.one("body", send, [["&", "Digit1"], ['"', "Digit3"], ["ش", "KeyA"], ["لا", "KeyB"]]);
  await board.draws("CBA");
});
