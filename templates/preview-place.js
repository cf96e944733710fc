// A reader's place in a frame, by pupil and question, so that it outlasts a change of length.

// Of the key's grid, among pages and in the web page.
const ROWS = ".row, .marking tbody th";

const topOf = (element) => element.getBoundingClientRect().top;
const nameOf = (element) => (element.getAttribute("aria-label") ?? element.dataset.name ?? element.textContent).trim();
const sheetsIn = (view) => [...view.document.querySelectorAll(".sheet")];

// A sheet's start, its questions and its rows, from top to bottom even where there are two columns.
function marksIn(sheet) {
  const marks = [...sheet.querySelectorAll(`.number, ${ROWS}`)].map((mark) => [topOf(mark), mark]);
  return [sheet, ...marks.sort(([a], [b]) => a - b).map(([, mark]) => mark)];
}

// The first that starts in the top half of the frame, or else the last that starts above it.
function beingRead(elements, view) {
  const next = elements.findIndex((element) => topOf(element) > -2);
  if (next < 0) return elements.at(-1);
  return elements[next > 0 && topOf(elements[next]) > view.innerHeight / 2 ? next - 1 : next];
}

// Two pupils may have one name, and a class's key works each question several times.
function describe(element, among) {
  const name = nameOf(element);
  const nth = among.filter((other) => nameOf(other) === name).indexOf(element);
  return { name, nth, index: among.indexOf(element) };
}

// If its name has gone, whatever now stands in its place will do.
function recognise({ name, nth, index }, among) {
  const namesakes = among.filter((other) => nameOf(other) === name);
  return namesakes[nth] ?? namesakes.at(-1) ?? among[index] ?? among.at(-1);
}

// `past` is how far the frame is scrolled beyond the mark, in widths of the sheet.
function placeIn(view) {
  const sheets = sheetsIn(view);
  const sheet = beingRead(sheets, view);
  if (!sheet) return { scrolled: view.scrollY };
  const marks = marksIn(sheet);
  const mark = beingRead(marks, view);
  const within = mark === sheet ? null : describe(mark, marks.slice(1));
  return { sheet: describe(sheet, sheets), within, past: -topOf(mark) / sheet.offsetWidth };
}

// The roster may have changed since the place was noted.
function pupilAt(place, view) {
  const sheets = sheetsIn(view);
  return place?.sheet ? sheets.indexOf(recognise(place.sheet, sheets)) : 0;
}

function goTo(place, view) {
  const sheets = sheetsIn(view);
  if (!place.sheet || !sheets.length) return view.scrollTo(0, place.scrolled ?? 0);
  const sheet = recognise(place.sheet, sheets);
  const marks = marksIn(sheet);
  const mark = (place.within && recognise(place.within, marks.slice(1))) ?? sheet;
  // What is being read may have shrunk, and what follows it must not take its place.
  const next = marks[marks.indexOf(mark) + 1] ?? sheets[sheets.indexOf(sheet) + 1];
  const room = next ? Math.max(0, topOf(next) - topOf(mark) - view.innerHeight / 2) : Infinity;
  // Nor may a smaller frame leave it out of sight.
  const past = Math.max(place.past * sheet.offsetWidth, -view.innerHeight / 2);
  view.scrollBy(0, topOf(mark) + Math.min(past, room));
}

// So that the last pupil's sheet can be brought to the top.
function lengthenLastSheet(view) {
  sheetsIn(view).slice(1).at(-1)?.style.setProperty("min-height", "100vh");
}

// In a key, which is one sheet for the whole class, it goes to the pupil's row of the grid.
function goToPupil(index, view) {
  const sheets = sheetsIn(view);
  if (sheets.length > 1) return view.scrollBy(0, topOf(sheets[index]));
  const row = view.document.querySelectorAll(ROWS)[index];
  if (row) view.scrollBy(0, topOf(row) - row.offsetHeight / 2);
}
