// A pupil's work on one game, none of which is thrown away. Undo and redo move along the timeline.
// Whatever replaces moves on it is a *change*, which keeps the line that it replaced.
//
// A line is `{ moves, at }`: the pegs' letters in pairs, in lower case for auto-solve's moves, and
// how many moves are on show. A change is `{ kind, line, reach }`: "restart", "replace" or "solve",
// the line from before it, and the number of the last move that it made.

// Older changes are forgotten, so that a saved game stays small.
const MOST_CHANGES = 100;

function spellMove({ from, to, auto }) {
  const pegs = auto ? "abcdef" : "ABCDEF";
  return pegs[from] + pegs[to];
}

class Work {
  // `listed` are the moves that the question gives, with which the timeline starts.
  constructor(game, listed) {
    Object.assign(this, { game, listed });
    // The changes that can be undone, and those that can be redone, each with the line to go back to.
    [this.changes, this.undone] = [[], []];
    this.line = { moves: listed, at: 0 };
  }

  get line() {
    return { moves: this.game.history.slice(1).map(spellMove).join(""), at: this.game.at };
  }

  // Replays the moves under the rules, as far as they are allowed.
  set line({ moves, at }) {
    const { game } = this;
    game.at = 0;
    game.history.length = 1;
    for (const pair of moves.match(/../g) ?? []) {
      const step = game.judge(...[...pair.toUpperCase()].map((peg) => "ABCDEF".indexOf(peg)));
      if (step.refusal || game.finished) break;
      game.play({ ...step, auto: pair !== pair.toUpperCase() });
    }
    game.at = Math.min(at, game.length);
  }

  get untouched() {
    const { game, listed } = this;
    return game.at === 0 && 2 * game.length === listed.length && this.line.moves === listed;
  }

  // Whether auto-solve made any of the moves up to the one on show.
  get helped() {
    return this.game.history.some(({ auto, move }) => auto && move <= this.game.at);
  }

  record(kind, reach) {
    this.changes = [...this.changes, { kind, line: this.line, reach }].slice(-MOST_CHANGES);
  }

  // Plays the pupil's move, and gives the number of later moves that it replaces.
  play(step) {
    const { game } = this;
    const next = game.history[game.at + 1];
    if (next && spellMove(next) === spellMove(step)) {
      game.at += 1;
      return 0;
    }
    const replaced = game.length - game.at;
    if (replaced) this.record("replace", game.at + 1);
    this.undone = [];
    game.play(step);
    return replaced;
  }

  // Plays one of auto-solve's moves. A run of them is one change, however often it is paused.
  playBest() {
    const { game } = this;
    const last = this.changes[this.changes.length - 1];
    const goesOn = last?.kind === "solve" && last.reach === game.at && game.at === game.length;
    if (goesOn) last.reach += 1;
    else this.record("solve", game.at + 1);
    this.undone = [];
    game.play({ ...game.best(), auto: true });
  }

  // Whether auto-solve's latest run took the place of moves that came after it.
  get solvedOverMoves() {
    const change = this.changeToUndo;
    return change?.kind === "solve" && change.line.moves.length > 2 * change.line.at;
  }

  restart() {
    this.record("restart", 0);
    this.undone = [];
    this.line = { moves: this.listed, at: 0 };
  }

  // The latest change, if it made the move on show or there is no move left to take back.
  get changeToUndo() {
    const [change, { at }] = [this.changes[this.changes.length - 1], this.game];
    return change && (at === 0 || (at > change.line.at && at <= change.reach)) ? change : null;
  }

  // The change last undone, if the game is where that left it or there is no move left to redo.
  get changeToRedo() {
    const [entry, { at, length }] = [this.undone[this.undone.length - 1], this.game];
    return entry && ((at === entry.change.line.at && !entry.passed) || at === length) ? entry.change : null;
  }

  get canUndo() {
    return this.game.at > 0 || this.changes.length > 0;
  }

  get canRedo() {
    return this.game.at < this.game.length || this.undone.length > 0;
  }

  // Gives the change that it takes back, or null for a plain move.
  undo() {
    const change = this.changeToUndo;
    if (change) {
      this.undone.push({ change: this.changes.pop(), line: this.line });
      this.line = change.line;
      return change;
    }
    // The pupil has gone on past the change last undone, so Redo must make this move and not that change.
    const entry = this.undone[this.undone.length - 1];
    if (entry && this.game.at > entry.change.line.at) entry.passed = true;
    this.game.at -= 1;
    return null;
  }

  // Gives the change that it makes again, or null for a plain move.
  redo() {
    const change = this.changeToRedo;
    if (change) {
      this.changes.push(change);
      this.line = this.undone.pop().line;
    } else this.game.at += 1;
    return change;
  }
}
