// The messages of board.md, with their blanks filled in.

const PEG_NAMES = JSON.parse(document.getElementById("data").textContent).peg_names;

// What a peg is called: its letter, unless the spec names it.
const letter = (peg) => PEG_NAMES[peg] ?? "ABCDEF"[peg];

class Words {
  constructor({ messages, counted, groupings }) {
    Object.assign(this, { messages, counted, groupings });
  }

  number(n) {
    const digits = [...String(n)];
    return this.groupings[digits.length - 1]?.replace(/9/g, () => digits.shift()) ?? String(n);
  }

  fill(text, facts) {
    return text.replace(/\{(\w+)\}/g, (blank, name) => {
      const fact = name in facts ? facts[name] : blank;
      return typeof fact === "number" ? this.number(fact) : fact;
    });
  }

  say(name, facts = {}) {
    return this.fill(this.messages[name], facts);
  }

  // A message about a step, whose pegs are numbers.
  step(name, step) {
    return this.say(name, { ...step, from: letter(step.from), to: letter(step.to) });
  }

  // A number beyond the list takes the form of the last one with the same two final digits.
  count(name, n) {
    const { forms, byNumber } = this.counted[name];
    const like = n < byNumber.length ? n : byNumber.length - 100 + (n % 100);
    return this.fill(forms[byNumber[like]], { n });
  }
}
