// Takes times inside the page, so that the driver's own delays are left out.

import type { Page } from "playwright-core";

const PATIENCE = 120_000;

export interface Span {
  total: number;
  /** The requests to the engine's workers that began and ended within it. */
  calls: { name: string; time: number }[];
}

/** It runs before the page's own script. Times count from the start of the navigation. */
export const PROBE = `{
  const probe = (globalThis.probe = { start: 0, calls: [] });
  const finish = (end) => {
    const calls = probe.calls.filter((call) => call.start >= probe.start);
    probe[end] ??= { total: performance.now() - probe.start, calls };
  };
  for (const type of ["keydown", "input", "click"]) {
    addEventListener(type, (event) => (probe.start ??= event.timeStamp), true);
  }

  // A task queued from a frame's callback runs once that frame has been painted.
  const onLoad = ({ target }) =>
    target.matches?.(".page img") && requestAnimationFrame(() => setTimeout(finish, 0, "drawn"));
  document.addEventListener("load", onLoad, true);

  const { click } = HTMLElement.prototype;
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) finish("saved");
    click.call(this);
  };

  globalThis.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => {
        if ("progress" in data) return;
        probe.calls.push({ ...this.call, time: performance.now() - this.call.start });
      });
    }

    postMessage(message, ...rest) {
      this.call = { name: message.name, start: performance.now() };
      super.postMessage(message, ...rest);
    }
  };
}`;

/** From the action's first event, or with no action from opening the file, to this end. */
export async function timeOf(page: Page, end: "drawn" | "saved", action?: () => Promise<void>) {
  if (action) {
    await page.evaluate(`probe.start = probe.${end} = null`);
    await action();
  }
  // Playwright's own polling needs `eval`, which the page's policy forbids.
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; ) {
    const span = await page.evaluate<Span | null>(`probe.${end}`);
    if (span) return span;
    await page.waitForTimeout(50);
  }
  throw new Error(`nothing was ${end}`);
}
