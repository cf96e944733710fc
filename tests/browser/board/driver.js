// A board, as a pupil uses and sees it.

import assert from "node:assert/strict";

export class Board {
  // `frame` is where the board is, if that is not the page itself.
  constructor(page, address, frame = page) {
    Object.assign(this, { page, address, frame });
  }

  // Calls a function in the page, in one exchange with the browser where Puppeteer's own take several.
  all(selector, action, ...values) {
    const elements = `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
    return this.frame.evaluate(`(${action})(${elements}, ...${JSON.stringify(values)})`);
  }

  one(selector, action, ...values) {
    return this.all(selector, `([element], ...values) => (${action})(element, ...values)`, ...values);
  }

  // With every space as an ordinary one.
  text(selector) {
    return this.one(selector, (element) => element.textContent.replace(/\s/g, " "));
  }

  attribute(selector, name) {
    return this.one(selector, (element, name) => element.getAttribute(name), name);
  }

  // How many of these are on show.
  count(selector) {
    return this.all(selector, (all) => all.filter((element) => element.checkVisibility()).length);
  }

  async shows(selector, expected) {
    const text = await this.text(selector);
    if (expected instanceof RegExp) assert.match(text, expected);
    else assert.equal(text, expected);
  }

  says(expected) {
    return this.shows("[role=status]", expected);
  }

  won(moves) {
    return this.says(new RegExp(`Solved in ${moves} moves, the fewest`));
  }

  // Which peg each disc is drawn on, smallest first, once they have all landed.
  async draws(expected, discs = "#pegs .disc") {
    const drawn = await this.all(discs, (discs) => {
      for (const animation of document.getAnimations()) animation.finish();
      const middle = (element) => element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2;
      const pegs = [...document.querySelectorAll("#pegs .peg")].map(middle);
      return discs.map((disc) => "ABCDEF"[pegs.findIndex((x) => Math.abs(x - middle(disc)) < 2)] ?? "?").join("");
    });
    assert.equal(drawn, expected);
  }

  // How many moves are on show, and how many the timeline has.
  async standsAt(at, length) {
    assert.deepEqual(await this.one("#scrub", ({ value, max }) => [Number(value), Number(max)]), [at, length]);
  }

  async keys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
  }

  type(...moves) {
    return this.page.keyboard.type(moves.join("").toLowerCase());
  }

  // The middle of a peg, by its letter, or of whatever a selector finds.
  centre(target) {
    const index = target.length === 1 ? "ABCDEF".indexOf(target) : 0;
    const middle = (all, index) => {
      const { x, y, width, height } = all[index].getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    return this.all(target.length === 1 ? "#pegs .peg" : target, middle, index);
  }

  async click(...targets) {
    for (const target of targets) {
      const { x, y } = await this.centre(target);
      await this.page.mouse.click(x, y);
    }
  }

  async drag([from, to], drop = 0) {
    const [start, end, { mouse }] = [await this.centre(from), await this.centre(to), this.page];
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y + drop, { steps: 3 });
    await mouse.up();
  }

  // Puts a finger down, and gives it, to `move` and to `end`.
  async touch(target) {
    const { x, y } = await this.centre(target);
    return this.page.touchscreen.touchStart(x, y);
  }

  async tap(...targets) {
    for (const target of targets) await (await this.touch(target)).end();
  }

  // One finger from the middle of a target, by so many pixels.
  async slide(target, across, down) {
    const [{ x, y }, finger] = [await this.centre(target), await this.touch(target)];
    for (const share of [0.5, 1]) await finger.move(x + share * across, y + share * down);
    await finger.end();
  }

  options(menu) {
    return this.all(`${menu} option`, (options) => options.map((option) => option.text));
  }

  async choose(start, menu = "#puzzle") {
    const index = (await this.options(menu)).findIndex((label) => label.startsWith(start));
    await this.chooseAt(index, menu);
  }

  async speak(language) {
    await this.chooseAt((await this.options("#sheet")).findIndex((label) => label.includes(language)), "#sheet");
  }

  chooseAt(index, menu = "#puzzle") {
    assert.ok(index >= 0, `${menu} has no such choice`);
    const choose = (select, selectedIndex) => Object.assign(select, { selectedIndex }).dispatchEvent(new Event("change"));
    return this.one(menu, choose, index);
  }

  chosen(menu) {
    return this.one(menu, (select) => select.value);
  }

  setSlider(selector, value) {
    const set = (slider, value) => Object.assign(slider, { value }).dispatchEvent(new Event("input"));
    return this.one(selector, set, value);
  }

  passTime(milliseconds) {
    return this.frame.evaluate((milliseconds) => passTime(milliseconds), milliseconds);
  }

  // Opens the page afresh, as a link from elsewhere does.
  async open(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + hash);
  }
}
