import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/loading.css";
import { render } from "preact";
import { loadEngine } from "./engine/load.ts";
import { startLocal } from "./engine/local.ts";
import { foreground } from "./engine/session.ts";
import { shareModule } from "./engine/thread.ts";
import { startMarking } from "./marking/index.ts";
import { startFonts } from "./state/fonts.ts";
import { startLibrary } from "./state/library.ts";
import { startPreview } from "./state/preview.ts";
import { startTotal } from "./state/total.ts";
import { startWords, words } from "./words/index.ts";
import { App } from "./workspace/App.tsx";
import { listenForDrops, listenForShortcuts } from "./workspace/listeners.ts";

/** The file itself says this in English. */
function sayLoading(root: HTMLElement) {
  const { product, loading, stillLoading } = words.shell;
  const later = Object.assign(document.createElement("span"), { textContent: stillLoading });
  document.title = product;
  root.querySelector("h1")?.replaceChildren(product);
  root.querySelector("#loading")?.replaceChildren(`${loading} `, later);
}

async function start(root: HTMLElement) {
  startWords();
  sayLoading(root);
  const [module] = await Promise.all([loadEngine(), startFonts()]);
  shareModule(module);
  foreground.thread.start();
  startPreview();
  startTotal();
  startMarking();
  await Promise.all([startLibrary(), startLocal(module)]);
  listenForShortcuts();
  listenForDrops();
  root.replaceChildren();
  render(<App />, root);
}

start(document.getElementById("app") as HTMLElement).catch((error) => {
  console.error(error);
  const isCapable = "WebAssembly" in globalThis && "DecompressionStream" in globalThis;
  const sentence = isCapable ? words.shell.cannotStart : words.shell.oldBrowser;
  document.getElementById("loading")?.replaceChildren(sentence);
});
