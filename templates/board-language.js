// A class has one board, which speaks the language of the sheet that is chosen.

// The data itself holds the key's language.
const languageOf = (data, tag) => data.other_languages.find(({ language }) => language === tag) ?? data;

// An element's `data-words` lists its labels: `undo` for its text, or `aria-label=undo` for an attribute.
function speak(wording, words) {
  const labels = { ...wording.labels, title: wording.title };
  const page = document.documentElement;
  page.lang = wording.language;
  // An older board.html has no `dir`, and cannot be mirrored.
  if (page.dir) page.dir = wording.direction;
  for (const element of document.querySelectorAll("[data-words]")) {
    for (const entry of element.dataset.words.split(" ")) {
      const [name, attribute] = entry.split("=").reverse();
      if (attribute) element.setAttribute(attribute, labels[name]);
      else element.textContent = labels[name];
    }
  }
  Object.assign(words, new Words(wording.words));
}
