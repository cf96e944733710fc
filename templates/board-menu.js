// The menus of sheets, puzzles and sizes.

{% include "board-language.js" %}

// After a pause of this many milliseconds, typing starts a new code.
const TYPING_PAUSE = 2000;

// Opens the menus at a place, such as `sheet=2&question=4`, and gives a function that opens another.
// `start` is called with each game that is chosen, and with its `place`, the `name` under which work
// on it is kept, the moves `listed` in its question, and a `notice` if it is not the one wanted.
function setUpMenu(data, words, start, firstPlace = "") {
  const { sheets, games } = data;
  const [sheet, puzzle, size] = ["sheet", "puzzle", "size"].map(byId);
  const wording = () => languageOf(data, sheets[sheet.selectedIndex].language);
  const questions = () => sheets[sheet.selectedIndex].choices;
  const towers = () => wording().free[puzzle.selectedIndex - questions().length]?.choices;
  const list = (parent, items) => items.forEach(({ label }) => add(parent, "option", "", label));
  const queryOf = ({ game, question }) => {
    const { rules, pegs, start } = games[game];
    return question ? { question } : { rules, pegs: `${pegs}`, discs: `${start.length}` };
  };
  // The question or the free play that was last asked for. It outlasts a sheet that lacks it.
  let wanted = {};

  // Each of these gives -1 if nothing fits.
  function findQuestion({ question }) {
    const name = question.replace(/[\s().]/g, "");
    // A whole question and any of its parts stand for each other, but no part stands for another.
    const isWholeOf = (whole, part) => whole === part.replace(/[a-z]+$/, "");
    return questions().findIndex(({ question: it }) => it === name || isWholeOf(it, name) || isWholeOf(name, it));
  }
  function findFreePlay({ rules = "classic", pegs = "3" }) {
    const index = data.free.findIndex(({ choices }) => {
      const query = queryOf(choices[0]);
      return query.rules === rules && query.pegs === pegs;
    });
    return index < 0 ? index : questions().length + index;
  }

  // `isStandIn` if the sheet that was asked for is not on the board.
  function showSheet(isStandIn = false) {
    speak(wording(), words);
    puzzle.textContent = "";
    for (const [name, items] of [["questions", questions()], ["free-play", wording().free]]) {
      if (items.length) list(Object.assign(add(puzzle, "optgroup", ""), { label: words.say(name) }), items);
    }
    const isFreePlay = wanted.rules || wanted.pegs || wanted.discs;
    const index = wanted.question ? findQuestion(wanted) : isFreePlay ? findFreePlay(wanted) : 0;
    puzzle.selectedIndex = Math.max(index, 0);
    showSizes();
    const isOtherSize = towers() && wanted.discs && queryOf(chosen()).discs !== wanted.discs;
    if (isStandIn) begin("no-sheet");
    else if (index < 0 || isOtherSize) begin(wanted.question ? "no-question" : "no-game");
    else begin();
  }

  function showSizes() {
    size.hidden = !towers();
    if (!towers()) return;
    size.textContent = "";
    list(size, towers());
    size.selectedIndex = Math.max(towers().findIndex((tower) => queryOf(tower).discs === wanted.discs), 0);
  }

  const chosen = () => towers()?.[size.selectedIndex] ?? questions()[puzzle.selectedIndex];

  function begin(notice) {
    const choice = chosen();
    if (!choice) return;
    const { code, version, language } = sheets[sheet.selectedIndex];
    const spell = (...queries) => String(new URLSearchParams(Object.assign({}, ...queries)));
    // A version keeps its number when the worksheet is edited, but not its code.
    const onSheet = sheets.length > 1 ? { sheet: version ?? code } : {};
    const sharesCode = sheets.some((other) => other.code === code && other.language !== language);
    // What could not be found stays in the address, so that a reload does not hide the notice.
    const place = notice !== "no-sheet" && spell(onSheet, sharesCode && { language }, notice ? wanted : queryOf(choice));
    const name = spell(choice.question && onSheet, queryOf(choice));
    start({ ...games[choice.game], ...wording().games[choice.game] }, { place, name, listed: choice.moves, notice });
  }

  function choose() {
    wanted = { ...(wanted.discs && { discs: wanted.discs }), ...queryOf(chosen()) };
    begin();
  }

  function goTo(place) {
    const { sheet: named, language, ...rest } = Object.fromEntries(new URLSearchParams(place.toLowerCase()));
    const fitting = sheets.filter(({ code, version }) => named === code.toLowerCase() || (version && named === `${version}`));
    const pool = fitting.length ? fitting : sheets.filter(({ choices }) => choices.length || data.free.length);
    const speaking = (tag) => pool.find((other) => other.language.toLowerCase() === tag?.toLowerCase());
    sheet.selectedIndex = sheets.indexOf(speaking(language) ?? speaking(data.language) ?? pool[0]);
    wanted = rest;
    // Where every sheet has the same games, only one is listed, and it stands for them all.
    showSheet(Boolean(named) && !fitting.length && sheets.length > 1);
    if (!Object.keys(wanted).length && chosen()?.question) wanted = queryOf(chosen());
  }

  list(sheet, sheets);
  sheets.forEach(({ language }, index) => {
    Object.assign(sheet.options[index], { lang: language, dir: languageOf(data, language).direction });
  });
  sheet.hidden = sheets.length < 2;
  sheet.addEventListener("change", () => showSheet());
  puzzle.addEventListener("change", () => {
    showSizes();
    choose();
  });
  size.addEventListener("change", choose);
  findByTyping(sheet, sheets, (isFound) => {
    showSheet();
    if (!isFound) begin("no-sheet");
  });
  [sheet, puzzle, size].forEach(leaveAfterClick);
  goTo(firstPlace);
  return goTo;
}

// A browser would match what is typed against the start of each label, which is not the code.
function findByTyping(menu, sheets, show) {
  // `before` is the sheet that was on show when the typing began.
  let [typed, lastKey, before] = ["", -Infinity, null];
  const numbered = (text) => sheets.find(({ version }) => `${version}` === text);
  menu.addEventListener("keydown", (event) => {
    // An older board-input.js knows only Latin keyboards.
    const key = globalThis.latinKey?.(event) ?? event.key.toUpperCase();
    if (!/^[A-Z\d]$/.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const isWhole = typed.length >= sheets[0].code.length || (numbered(typed) && !numbered(typed + key));
    if (isWhole || event.timeStamp - lastKey >= TYPING_PAUSE) [typed, before] = ["", sheets[menu.selectedIndex]];
    [typed, lastKey] = [typed + key, event.timeStamp];
    // That sheet comes first, since its code may be listed in other languages too.
    const found = numbered(typed) ?? [before, ...sheets].find(({ code }) => code.startsWith(typed));
    // A mistyped code must not leave the pupil on a sheet whose code only starts like it.
    menu.selectedIndex = sheets.indexOf(found ?? before);
    show(Boolean(found));
  });
}

// A menu keeps the keys while it has the focus, and whoever chose with a mouse is done with it.
function leaveAfterClick(menu) {
  let byMouse = false;
  menu.addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"));
  menu.addEventListener("keydown", () => (byMouse = false));
  menu.addEventListener("change", () => byMouse && menu.blur());
}
