// What outlasts a reload: the place, in the address, and each game's work, in the browser's storage.
// A frame or a private window may refuse either, and then work lasts only while the page is open.
//
// A place is a query, such as `sheet=2&question=4` or `rules=cyclic&pegs=3&discs=5`. Places and saved
// work are stored formats, which every later release must read.

const SAVED_FORMAT = 1;

function ifAllowed(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

// Boards that are opened from files may all share one storage.
const storageKey = (name) => `worksheet-board:${location.pathname}#${name}`;
const recall = (name) => ifAllowed(() => JSON.parse(localStorage.getItem(storageKey(name))));
const store = (name, value) => ifAllowed(() => localStorage.setItem(storageKey(name), JSON.stringify(value)));

// The place that the address names, or else the one last open. A link for a whole class names no
// sheet, and leaves each pupil on their own.
function wantedPlace() {
  const [linked, last] = [location.hash.slice(1), String(recall("place") ?? "")].map((it) => new URLSearchParams(it));
  if (!location.hash) return String(last);
  for (const key of ["sheet", "language"]) {
    if (!linked.has(key) && last.has(key)) linked.set(key, last.get(key));
  }
  return String(linked);
}

function keepPlace(place) {
  ifAllowed(() => history.replaceState(null, "", `#${place}`));
  store("place", place);
}

// Work is only for the game that it was done on: a rebuilt board may have another in its place.
function gameOf({ game, listed }) {
  const { rules, pegs, start, goal } = game.puzzle;
  return [rules, pegs, start.join(""), goal.join(""), listed].join(" ").trim();
}

function saveWork(name, work) {
  const { line, changes, undone } = work;
  if (work.untouched && !changes.length && !undone.length) {
    ifAllowed(() => localStorage.removeItem(storageKey(name)));
    return;
  }
  const saved = { format: SAVED_FORMAT, game: gameOf(work), line, changes, undone };
  // If the storage is nearly full, the moves on the timeline matter most.
  if (store(name, saved) === null) store(name, { ...saved, changes: [], undone: [] });
}

const isLine = (line) => typeof line?.moves === "string" && Number.isInteger(line.at) && line.at >= 0;
const isChange = (change) => ["restart", "replace", "solve"].includes(change?.kind) && isLine(change.line);
const isUndone = (entry) => isChange(entry?.change) && isLine(entry.line);
const listOf = (items, isSound) => (Array.isArray(items) ? items.filter(isSound) : []);

function loadWork(name, work) {
  const saved = recall(name);
  if (saved?.format !== SAVED_FORMAT || saved.game !== gameOf(work) || !isLine(saved.line)) return;
  work.line = saved.line;
  work.changes = listOf(saved.changes, isChange);
  work.undone = listOf(saved.undone, isUndone);
}
