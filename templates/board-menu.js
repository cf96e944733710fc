// The menus of sheets, puzzles and sizes. `start` is called with each game that is chosen.

function setUpMenu({ sheets, free, games }, words, start) {
  const [sheet, puzzle, size] = ["sheet", "puzzle", "size"].map(byId);
  const questions = () => sheets[sheet.selectedIndex].choices;

  // Lists some items, and keeps the choice at the same place in the list if it can.
  function refill(select, fill) {
    const chosen = Math.max(select.selectedIndex, 0);
    select.textContent = "";
    fill();
    select.selectedIndex = Math.min(chosen, select.length - 1);
  }
  const list = (parent, items) => items.forEach(({ label }) => add(parent, "option", "", label));

  function chooseSheet() {
    refill(puzzle, () => {
      for (const [name, items] of [["questions", questions()], ["free-play", free]]) {
        if (!items.length) continue;
        list(Object.assign(add(puzzle, "optgroup", ""), { label: words.say(name) }), items);
      }
    });
    choosePuzzle();
  }

  const towers = () => free[puzzle.selectedIndex - questions().length]?.choices;

  function choosePuzzle() {
    size.hidden = !towers();
    if (towers()) refill(size, () => list(size, towers()));
    begin();
  }

  function begin() {
    const choice = towers()?.[size.selectedIndex] ?? questions()[puzzle.selectedIndex];
    if (choice) start(games[choice.game]);
  }

  list(sheet, sheets);
  sheet.hidden = sheets.length < 2;
  sheet.selectedIndex = free.length ? 0 : sheets.findIndex(({ choices }) => choices.length);
  sheet.addEventListener("change", chooseSheet);
  puzzle.addEventListener("change", choosePuzzle);
  size.addEventListener("change", begin);
  chooseSheet();
}
