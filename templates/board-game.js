// One game and its history. There is no solver here: every distance is looked up in the tables that
// the verified search made. A position lists each disc's peg, smallest disc first; peg A is 0.

// The disc on top of a peg, or 0.
const topDisc = (position, peg) => position.indexOf(peg) + 1;

class Game {
  constructor(puzzle, forks) {
    Object.assign(this, { puzzle, forks });
    this.fewest = this.distance(puzzle.start);
    this.history = [{ position: puzzle.start, left: this.fewest, over: 0 }];
    // How many of the history's moves are on show.
    this.at = 0;
  }

  // From the largest disc down, each disc's peg picks some moves to add and the next fork.
  distance(position) {
    let [moves, fork] = this.puzzle.table;
    for (const peg of [...position].reverse()) {
      moves += this.forks[fork][2 * peg];
      fork = this.forks[fork][2 * peg + 1];
    }
    return moves;
  }

  get now() {
    return this.history[this.at];
  }

  get length() {
    return this.history.length - 1;
  }

  get finished() {
    return this.now.left === 0;
  }

  // The number of the first move that came no closer to the goal, or -1.
  get firstSlip() {
    return this.history.findIndex((moment) => moment.over > 0);
  }

  // A step, with the position that it leads to or else the name of the message that refuses it.
  judge(from, to) {
    const { position } = this.now;
    const step = { from, to, disc: topDisc(position, from), onto: topDisc(position, to) };
    if (!step.disc) return { ...step, refusal: "empty-peg" };
    if (!this.puzzle.ways.includes("ABCDEF"[from] + "ABCDEF"[to])) {
      return { ...step, refusal: this.puzzle.rules === "cyclic" ? "not-next" : "not-adjacent" };
    }
    if (step.onto && step.onto < step.disc) return { ...step, refusal: "onto-smaller" };
    return { ...step, position: position.map((peg, index) => (index + 1 === step.disc ? to : peg)) };
  }

  // The alphabetically first step that comes closer to the goal, as the answer key chooses.
  best() {
    for (let from = 0; from < this.puzzle.pegs; from++) {
      for (let to = 0; to < this.puzzle.pegs; to++) {
        const step = this.judge(from, to);
        if (!step.refusal && this.distance(step.position) < this.now.left) return step;
      }
    }
    return null;
  }

  // Plays on from the moment on show, forgetting any later moves.
  play(step) {
    const [move, left] = [this.at + 1, this.distance(step.position)];
    this.history.length = move;
    this.history.push({ ...step, move, left, over: move + left - this.fewest });
    this.at = move;
  }

  // Gives the move that it takes back. Teachers' copies of an older board.js call this.
  undo() {
    const [undone] = this.history.splice(this.at);
    this.at -= 1;
    return undone;
  }
}
