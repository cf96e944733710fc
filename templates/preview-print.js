// Prints a document's own pages, in place of the toolbar and whatever is in view.

// Letters are drawn as outlines, which take a browser far longer to print than a PDF does.
const MOST_PRINTED = 100;
const PRINT_STYLE = `
  @media screen { #printout { display: none } }
  @media print {
    html, body { display: block !important; height: auto !important; background: none !important }
    body > :not(#printout) { display: none !important }
    #printout > svg { display: block; width: 100%; height: auto; max-height: 100vh; break-inside: avoid }
    #printout > svg + svg { break-before: page }
  }`;

// The browser takes the page as it is when `beforeprint` returns, so there is no waiting for a reply.
function fetchNow(address, type) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.send();
  return new DOMParser().parseFromString(request.responseText, type);
}

const styleOf = (textContent) => Object.assign(document.createElement("style"), { textContent });

// Its pages, or why they cannot be printed.
function printoutOf(pane) {
  const list = fetchNow(pane.src, "text/html");
  const pictures = [...list.querySelectorAll(".page > img")];
  if (!pictures.length) return null;
  if (pictures.length > MOST_PRINTED) return [document.documentElement.dataset.unprintable ?? ""];
  const pages = pictures.map((picture) => fetchNow(picture.getAttribute("src"), "image/svg+xml").documentElement);
  return [styleOf(`@page { size: ${list.documentElement.dataset.paper}; margin: 0 }`), ...pages];
}

function printoutOrStopped(pane) {
  try {
    return printoutOf(pane);
  } catch {
    return [document.getElementById("stopped")?.textContent ?? ""];
  }
}

function printPagesOf(shownPane) {
  const clear = () => document.getElementById("printout")?.remove();
  addEventListener("afterprint", clear);
  addEventListener("beforeprint", () => {
    clear();
    const contents = printoutOrStopped(shownPane());
    if (!contents) return;
    const printout = Object.assign(document.createElement("div"), { id: "printout" });
    printout.append(styleOf(PRINT_STYLE), ...contents);
    document.body.append(printout);
  });
}
