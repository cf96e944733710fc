// Reloads the page after each build, and puts the reader back where they were. A teacher's own
// preview.html may lack #building, #jump and #web.

{% include "preview-place.js" %}
{% include "preview-print.js" %}

const INTERVAL = 300;
const panes = [...document.querySelectorAll("iframe")];
const tabs = [...document.querySelectorAll("[data-shows]")];
const [jump, web, warnings] = ["jump", "web", "warnings"].map((id) => document.getElementById(id));
// Which document is on show, in which form, the place in each, and the warnings that were folded
// away. It lasts as long as the tab.
const state = { places: {}, ...JSON.parse(sessionStorage.getItem("preview")) };
// How far each frame's document was scrolled when its place was last noted or restored.
const scrolled = new WeakMap();

const save = () => sessionStorage.setItem("preview", JSON.stringify(state));

function showPupil(pane) {
  if (jump && pane === panes[0]) jump.selectedIndex = pupilAt(state.places[pane.id], pane.contentWindow);
}

// Only the reader's own scrolling moves the place, so that it does not drift from save to save.
function remember(pane) {
  const view = pane.contentWindow;
  if ((scrolled.get(view.document) ?? view.scrollY) === view.scrollY) return;
  scrolled.set(view.document, view.scrollY);
  state.places[pane.id] = placeIn(view);
  save();
  showPupil(pane);
}

function restore(pane) {
  const [view, place] = [pane.contentWindow, state.places[pane.id]];
  if (place) goTo(place, view);
  scrolled.set(view.document, view.scrollY);
  showPupil(pane);
}

// Gives the frame the form that is asked for, and says whether it had it already.
function hasItsForm(pane) {
  const wanted = (state.isWeb && pane.dataset.web) || pane.getAttribute("src");
  const { location } = pane.contentWindow;
  if (!pane.dataset.web || location.pathname === wanted) return true;
  location.replace(wanted);
  return false;
}

function adopt(pane) {
  const view = pane.contentDocument?.defaultView;
  if (!view || scrolled.has(view.document) || !hasItsForm(pane)) return;
  view.history.scrollRestoration = "manual";
  lengthenLastSheet(view);
  restore(pane);
  view.addEventListener("scroll", () => remember(pane));
  view.addEventListener("resize", () => restore(pane));
  view.addEventListener("focus", () => show(pane.id));
  for (const link of view.document.querySelectorAll("a[href]:not([href^='#'])")) link.target = "_blank";
}

function show(id) {
  state.shown = id;
  for (const pane of panes) pane.classList.toggle("behind", pane.id !== id);
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.shows === id);
  save();
}

function report(status) {
  const shown = document.getElementById(status) ? status : "live";
  for (const id of ["live", "building", "stopped"]) document.getElementById(id)?.toggleAttribute("hidden", id !== shown);
  document.body.classList.toggle("building", status === "building");
  // Changing form asks the preview for another page.
  if (web) web.disabled = status === "stopped";
  if (status !== "building") return;
  // The page reloads when the build ends, which gives the links their own names back.
  for (const name of document.querySelectorAll("nav .current, nav .old")) name.hidden = name.matches(".current");
}

async function poll() {
  const ask = (address) => fetch(address).then((reply) => reply.text()).catch(() => null);
  const [stamp, building] = await Promise.all(["/stamp", "/building"].map(ask));
  if (stamp !== null && stamp !== document.documentElement.dataset.stamp) return location.reload();
  report(stamp === null ? "stopped" : building === "yes" ? "building" : "live");
  setTimeout(poll, INTERVAL);
}

for (const pane of panes) pane.addEventListener("load", () => adopt(pane));
addEventListener("load", () => panes.forEach(adopt));
for (const tab of tabs) tab.addEventListener("click", () => show(tab.dataset.shows));
for (const control of [jump, web]) control?.closest("label")?.removeAttribute("hidden");

jump?.addEventListener("change", () => {
  const index = jump.selectedIndex;
  for (const pane of panes) goToPupil(index, pane.contentWindow);
  panes.forEach(remember);
});

if (web) web.checked = Boolean(state.isWeb);
web?.addEventListener("change", () => {
  state.isWeb = web.checked;
  save();
  panes.forEach(hasItsForm);
});

// They stay folded until they change. Line numbers and quoted lines, which any edit moves, do not count.
if (warnings) {
  const gist = warnings.querySelector("pre")?.textContent.match(/^warning.*/gm)?.join().replace(/\d/g, "");
  if (gist && gist === state.folded) warnings.open = false;
  warnings.addEventListener("toggle", () => {
    state.folded = warnings.open ? null : gist;
    save();
  });
}

if (panes.length) {
  const shownPane = () => panes.find((pane) => pane.id === state.shown) ?? panes[0];
  show(shownPane().id);
  printPagesOf(shownPane);
}
poll();
