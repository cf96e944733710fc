// Reloads the page after each build, and puts the reader back where they were.

const INTERVAL = 300;
const panes = [...document.querySelectorAll("iframe")];
const tabs = [...document.querySelectorAll("[data-shows]")];
// The document on show and how far each is scrolled. The history keeps it across a reload.
const place = { scrolls: {}, ...history.state };
const restored = new Set();

function remember() {
  for (const pane of restored) {
    // A frame that has followed a link to another site has no document to ask.
    const view = pane.contentDocument?.defaultView;
    if (view) place.scrolls[pane.id] = [view.scrollX, view.scrollY];
  }
  history.replaceState(place, "");
}

function restore(pane) {
  if (restored.has(pane)) return;
  pane.contentDocument?.defaultView.scrollTo(...(place.scrolls[pane.id] ?? [0, 0]));
  restored.add(pane);
}

function show(id) {
  place.shown = id;
  for (const pane of panes) pane.classList.toggle("behind", pane.id !== id);
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.shows === id);
  remember();
}

async function poll() {
  const stamp = await fetch("/stamp").then((reply) => reply.text()).catch(() => null);
  document.getElementById("live").hidden = stamp === null;
  document.getElementById("stopped").hidden = stamp !== null;
  if (stamp === null || stamp === document.documentElement.dataset.stamp) {
    setTimeout(poll, INTERVAL);
  } else {
    remember();
    location.reload();
  }
}

for (const pane of panes) pane.addEventListener("load", () => restore(pane));
addEventListener("load", () => panes.forEach(restore));
for (const tab of tabs) tab.addEventListener("click", () => show(tab.dataset.shows));
if (panes.length) show((panes.find((pane) => pane.id === place.shown) ?? panes[0]).id);
poll();
