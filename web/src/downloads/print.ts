// Prints the pages as pictures, since a tablet cannot print a PDF from within a page.

import { Refusal } from "../engine/instance.ts";
import type { Part } from "../engine/protocol.ts";
import { foreground, type Order } from "../engine/session.ts";
import { isError, order } from "../state/preview.ts";
import { urlOfSvg } from "../state/samples.ts";
import { words } from "../words/index.ts";
import { make } from "./make.ts";
import "./print.css";

let clear = () => {};

/** A null page is the blank back of a sheet of paper. */
async function pagesOf(order: Order, part: Part, sheets: (number | null)[]) {
  const svgs: (string | null)[] = [];
  for (const sheet of sheets) {
    if (svgs.length % 2 === 1) svgs.push(null);
    const { pages, problems } = await foreground.layOut(order, { part, sheet });
    if (problems.some(isError)) throw new Refusal(problems);
    for (let index = 0; index < pages; index++) {
      svgs.push((await foreground.thread.call("page", { index })).svg);
    }
  }
  return svgs;
}

async function printoutOf(svgs: (string | null)[], paper: { width: number; height: number }) {
  const printout = Object.assign(document.createElement("div"), { className: "printout" });
  const style = printout.appendChild(document.createElement("style"));
  style.textContent = `@page { size: ${paper.width}pt ${paper.height}pt; margin: 0 }`;
  const loads = svgs.map(async (svg) => {
    const page = printout.appendChild(document.createElement("div"));
    if (svg === null) return;
    const image = page.appendChild(Object.assign(new Image(), { src: urlOfSvg(svg), alt: "" }));
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  });
  await Promise.all(loads);
  return printout;
}

export async function print(part: Part, which: "all" | "duplex" | number = "all") {
  const printout = await make(words.shell.notMade.print, async (order) => {
    const { summary, problems } = await foreground.build(order);
    if (!summary) throw new Refusal(problems);
    const sheets =
      which === "duplex" ? [...summary.sheets.keys()] : [which === "all" ? null : which];
    return printoutOf(await pagesOf(order, part, sheets), summary.paper);
  });
  if (!printout) return;
  clear();
  document.body.append(printout);
  // A tablet fires afterprint before it has read the pages, so they stay until the next touch.
  const printed = order.peek();
  const stop = order.subscribe((latest) => latest === printed || clear());
  clear = () => {
    stop();
    for (const image of printout.querySelectorAll("img")) URL.revokeObjectURL(image.src);
    printout.remove();
  };
  addEventListener("pointerdown", clear, { once: true });
  window.print();
}
