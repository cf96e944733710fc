// Starts the board. A teacher may replace board.html, or any file that it includes, with an older
// copy. So each of those keeps what the others use, and brings in its own newer files.

{% include "board-work.js" %}
{% include "board-memory.js" %}
{% include "board-slip.js" %}
{% include "board-player.js" %}

const data = JSON.parse(byId("data").textContent);
const player = new Player(data);

// An older menu gives only the puzzle.
function openGame(puzzle, choice = { name: `game=${data.games.indexOf(puzzle)}` }) {
  player.open(puzzle, choice);
  if (choice.place) keepPlace(choice.place);
}

byId("speed").max = PACES.length - 1;
byId("speed").addEventListener("input", () => player.changeSpeed());
byId("undo").addEventListener("click", () => player.undo());
optional("redo").addEventListener("click", () => player.redo());
optional("redo").hidden = false;
byId("restart").addEventListener("click", () => player.restart());
byId("hint").addEventListener("click", () => player.hint());
byId("solve").addEventListener("click", () => player.solveOrPause());

const goTo = setUpMenu(data, player.words, openGame, wantedPlace());
addEventListener("hashchange", () => goTo?.(wantedPlace()));
addEventListener("storage", ({ key }) => player.catchUp(key));
for (const leaving of ["pagehide", "visibilitychange"]) {
  addEventListener(leaving, () => player.timer !== null && player.save());
}
listenToPointer(player.view, player);
listenToKeys(player.view, player);
listenToTimeline(player);
