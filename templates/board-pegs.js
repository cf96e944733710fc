// Draws pegs and discs, and animates them. Places are percentages of the field, which is as high
// as the tower and two discs more: one for the tip of a peg, and one for a lifted disc.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

function add(parent, tag, className, text = "") {
  const child = Object.assign(document.createElement(tag), { className, textContent: text });
  return parent.appendChild(child);
}

class Pegs {
  // Each peg is a button if the discs can be moved, and otherwise a picture.
  constructor(root, words, playable) {
    Object.assign(this, { root, words, playable });
    this.field = add(root, "div", "field");
    new ResizeObserver(() => this.fit()).observe(root);
  }

  setUp({ pegs, rules, start }, goalPeg) {
    this.levels = Math.max(start.length, 3) + 2;
    this.field.textContent = "";
    this.root.dataset.rules = rules;
    this.root.style.setProperty("--pegs", pegs);
    this.root.style.setProperty("--levels", this.levels);
    this.pegs = Array.from({ length: pegs }, (_, index) => {
      const peg = add(this.field, this.playable ? "button" : "div", "peg");
      if (!this.playable) peg.setAttribute("role", "img");
      add(peg, "span", "name", letter(index));
      if (index === goalPeg) add(peg, "span", "flag", this.root.dataset.goal);
      peg.classList.toggle("goal", index === goalPeg);
      return peg;
    });
    if (this.playable && rules !== "classic") this.addArrows(rules);
    this.ghost = add(this.field, "div", "ghost");
    this.discs = start.map((_, index) => {
      const disc = add(this.field, "div", "disc", index + 1);
      const share = start.length === 1 ? 0.5 : index / (start.length - 1);
      disc.style.width = `${(36 + 56 * share) / pegs}%`;
      disc.setAttribute("aria-hidden", true);
      disc.dataset.colour = index % 6;
      return disc;
    });
    this.fit();
  }

  addArrows(rules) {
    for (let gap = 1; gap < this.pegs.length; gap++) {
      add(this.field, "span", "arrow").style.left = `${(100 * gap) / this.pegs.length}%`;
    }
    if (rules === "cyclic") add(this.field, "span", "return");
  }

  // Discs are as thick as there is room for, short of looking like blocks.
  fit() {
    if (!this.pegs) return;
    const style = getComputedStyle(this.root);
    const height = this.root.clientHeight - parseFloat(style.paddingBottom);
    const column = this.root.clientWidth / this.pegs.length;
    this.root.style.setProperty("--disc", `${Math.min(height / this.levels, column * (this.pegs.length > 4 ? 0.34 : 0.25))}px`);
    this.root.style.setProperty("--column", `${column}px`);
  }

  spot(peg, level) {
    return { left: (100 * (peg + 0.5)) / this.pegs.length, bottom: (100 * level) / this.levels };
  }

  // `held` is the peg whose top disc is lifted, and `hint` a step to point out.
  show(position, { held = null, hint = null, time = 0 } = {}) {
    const stacks = this.pegs.map(() => []);
    for (let disc = position.length; disc > 0; disc--) {
      const peg = position[disc - 1];
      const lifted = peg === held && disc === topDisc(position, peg);
      const element = this.discs[disc - 1];
      this.fly(element, this.spot(peg, lifted ? this.levels - 1 : stacks[peg].length), time);
      element.classList.toggle("lifted", lifted);
      element.classList.toggle("hinted", disc === hint?.disc);
      stacks[peg].unshift(disc);
    }
    this.pegs.forEach((element, peg) => {
      const facts = { peg: letter(peg), stack: stacks[peg].join(", ") };
      element.setAttribute("aria-label", this.words.say(facts.stack ? "peg" : "empty", facts));
      if (this.playable) element.setAttribute("aria-pressed", peg === held);
    });
    this.ghost.hidden = !hint;
    if (hint) {
      const { width } = this.discs[hint.disc - 1].style;
      const spot = this.spot(hint.to, stacks[hint.to].length);
      Object.assign(this.ghost.style, this.css(spot), { width });
    }
  }

  css({ left, bottom }) {
    return { left: `${left}%`, bottom: `${bottom}%` };
  }

  // Up, across and down, at an even speed.
  fly(disc, to, time) {
    const from = disc.spot ?? to;
    if (disc.spot && from.left === to.left && from.bottom === to.bottom) return;
    disc.spot = to;
    disc.getAnimations().forEach((animation) => animation.cancel());
    Object.assign(disc.style, this.css(to));
    if (!time || calm.matches || from === to) return;

    const { bottom } = this.spot(0, this.levels - 1);
    const straight = Math.abs(from.left - to.left) < 50 / this.pegs.length;
    const path = straight ? [from, to] : [from, { ...from, bottom }, { ...to, bottom }, to];
    const { width, height } = this.field.getBoundingClientRect();
    let travelled = 0;
    const marks = path.map((spot, index) => {
      const last = path[index - 1] ?? spot;
      const [across, up] = [spot.left - last.left, spot.bottom - last.bottom];
      return (travelled += Math.hypot(across * width, up * height));
    });
    if (!travelled) return;
    const frames = path.map((spot, index) => ({ ...this.css(spot), offset: marks[index] / travelled }));
    disc.animate(frames, { duration: straight ? time / 2 : time, easing: "ease-in-out" });
  }

  // Where a pointer is, kept within the field.
  under({ clientX, clientY }) {
    const box = this.field.getBoundingClientRect();
    const within = (share, most) => Math.min(Math.max(100 * share, 0), most);
    const left = within((clientX - box.left) / box.width, 99.9);
    const level = (box.bottom - clientY) / box.height - 0.5 / this.levels;
    const bottom = within(level, this.spot(0, this.levels - 1).bottom);
    return { left, bottom, peg: Math.floor((left / 100) * this.pegs.length) };
  }

  drag(disc, pointer) {
    const { left, bottom } = this.under(pointer);
    const margin = 50 / this.pegs.length;
    this.fly(this.discs[disc - 1], { left: Math.min(Math.max(left, margin), 100 - margin), bottom }, 0);
  }
}
