// Ways to find and work the list of questions and its forms.

import type { Locator, Page } from "playwright-core";
import { downloaded } from "./support.ts";

export function specOf(...entries: string[]) {
  return `puzzles:\n${entries.map((entry) => `  - ${entry}\n`).join("")}`;
}

export function card(page: Page, index: number) {
  return page.locator(".card").nth(index);
}

/** Opens a card and its folded settings. */
export async function openCard(page: Page, index: number) {
  const head = card(page, index).locator(".card-head");
  if ((await head.getAttribute("aria-expanded")) === "false") await head.click();
  await card(page, index).getByText("More settings").click();
}

export function setting(page: Page, key: string) {
  return page.locator(`.setting[data-key="${key}"]`);
}

export function numberBox(page: Page, name: string) {
  return page.getByRole("spinbutton", { name, exact: true });
}

export function pick(page: Page, key: string, name: string) {
  return setting(page, key).getByRole("radio", { name, exact: true }).check();
}

export function chooseMode(page: Page, key: string, label: string) {
  return setting(page, key).getByRole("combobox").last().selectOption({ label });
}

/** Types over what is in a box, a key at a time. */
export async function retype(box: Locator, text: string) {
  await box.press("ControlOrMeta+a");
  await box.pressSequentially(text);
}

/** The worksheet's text, as it is saved. */
export async function textOf(page: Page) {
  const { bytes } = await downloaded(page, () => page.keyboard.press("ControlOrMeta+s"));
  return bytes.toString();
}

export function hasFocus(locator: Locator) {
  return locator.and(locator.page().locator(":focus")).waitFor();
}

export async function middleOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not in view`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function dragByTouch(from: Locator, to: Locator) {
  await from.tap({ trial: true });
  const [start, end] = [await middleOf(from), await middleOf(to)];
  const session = await from.page().context().newCDPSession(from.page());
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const part of [0.25, 0.5, 0.75, 1, 1.02]) {
    const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  // The finger lifts as if it had rested. After a flick, Chromium spends the next tap on stopping it.
  const timestamp = Date.now() / 1000 + 0.2;
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  await session.detach();
}

export function disc(within: Locator, number: number) {
  return within.getByRole("button", { name: `Disc ${number},` });
}

export function peg(within: Locator, letter: string) {
  return within.getByRole("button", { name: new RegExp(`^Peg ${letter},`) });
}

/** Clicks beside the discs, which lie over the middle of a peg. */
export function clickPeg(within: Locator, letter: string) {
  return peg(within, letter).click({ position: { x: 8, y: 8 } });
}
