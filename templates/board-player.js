// What the player can do, and what the page says about it.

// The speeds of auto-solve, in moves a minute, and the fastest that a screen reader can follow.
const PACES = [15, 30, 60, 120, 300, 900, 3000];
const SPOKEN_PACE = 30;
// How long a disc takes from peg to peg, in milliseconds.
const FLIGHT = 380;

// A teacher's own board.html may lack these.
const optional = (id) => byId(id) ?? document.createElement("span");

class Player {
  constructor(data) {
    this.forks = data.forks;
    this.words = new Words(data.words);
    this.view = new Pegs(byId("pegs"), this.words, true);
    this.goalView = new Pegs(byId("goal"), this.words, false);
    // The work on each game that has been opened, by its name.
    this.works = new Map();
    // The peg whose top disc is lifted, the step that was hinted, and auto-solve's next move.
    this.held = this.advice = this.timer = null;
  }

  get game() {
    return this.work.game;
  }

  get heldDisc() {
    return topDisc(this.game.now.position, this.held);
  }

  get pace() {
    return PACES[byId("speed").value];
  }

  // `notice` names the message that says why this is not the game that was wanted.
  open(puzzle, { name, listed = "", notice }) {
    if (this.timer !== null) this.save();
    this.settle();
    if (!this.works.has(name)) {
      this.works.set(name, new Work(new Game(puzzle, this.forks), listed));
      loadWork(name, this.works.get(name));
    }
    Object.assign(this, { name, work: this.works.get(name) });

    const tower = puzzle.goal.every((peg) => peg === puzzle.goal[0]);
    byId("task").textContent = puzzle.task;
    byId("rule").textContent = puzzle.rule;
    byId("target").hidden = tower;
    this.view.setUp(puzzle, tower ? puzzle.goal[0] : null);
    this.goalView.setUp(puzzle, null);
    this.goalView.show(puzzle.goal);
    this.showPace();
    const greeting = !this.work.untouched ? "resumed" : listed ? "listed" : "begin";
    this.draw([this.words.say(notice ?? greeting)], { tone: notice ? "refusal" : "" });
  }

  save() {
    saveWork(this.name, this.work);
  }

  // Takes up what another tab has saved, which this one's next save would otherwise overwrite.
  catchUp(key) {
    const name = [...this.works.keys()].find((name) => storageKey(name) === key);
    if (name === undefined) return;
    loadWork(name, this.works.get(name));
    if (name !== this.name) return;
    this.settle();
    this.draw([this.words.say("resumed")], { time: 0 });
  }

  // Stops whatever is under way.
  settle() {
    clearTimeout(this.timer);
    this.held = this.advice = this.timer = null;
  }

  // Any of the sentences may be false or missing, and is then left out.
  draw(sentences, { tone = "", time = FLIGHT } = {}) {
    const { game, work, words } = this;
    const solving = this.timer !== null;
    this.view.show(game.now.position, { held: this.held, hint: this.advice, time });
    showTimeline(game, words);
    byId("moves").textContent = words.number(game.at);
    byId("fewest").textContent = words.number(game.fewest);
    byId("solve").textContent = byId("solve").dataset[solving ? "pause" : "solve"];
    enable("undo", work.canUndo);
    optional("redo").setAttribute("aria-disabled", !work.canRedo);
    enable("restart", !work.untouched);
    enable("hint", !game.finished);
    enable("solve", !game.finished);
    byId("message").setAttribute("aria-live", solving && this.pace > SPOKEN_PACE ? "off" : "polite");
    byId("message").className = tone;
    byId("message").textContent = sentences.filter(Boolean).join(" ");
  }

  // Auto-solve is too quick to save at every move, so its moves are saved when it stops.
  show(sentences, manner) {
    this.draw(sentences, manner);
    if (this.timer === null) this.save();
  }

  // Describes the moment on show. `opening` names the message about its move.
  report({ time, opening = "moved", replaced = false } = {}) {
    const { game, words } = this;
    if (game.at === 0) return this.show([words.say(this.work.listed ? "listed" : "begin")], { time });
    const { verdict, tone } = this.judgeMoment();
    const sentences = [words.step(opening, game.now), verdict, replaced && words.say("replaced")];
    this.show(sentences, { tone, time });
  }

  judgeMoment() {
    const { game, words } = this;
    const { over } = game.now;
    if (game.finished && this.work.helped) return { verdict: words.count("auto-solved", game.at) };
    if (game.finished) return { verdict: words.count(over ? "solved" : "perfect", game.at), tone: "success" };
    if (over > game.history[game.at - 1].over) return { verdict: words.count("no-closer", over), tone: "wasted" };
    return {};
  }

  refuse(message) {
    this.held = null;
    this.show([message], { tone: "refusal" });
  }

  // A tap, a key or the end of a drag.
  choose(peg) {
    if (this.held === null) return this.lift(peg);
    if (this.held === peg) return this.putBack();
    const step = this.game.judge(this.held, peg);
    if (step.refusal) return this.refuse(this.words.step(step.refusal, step));
    this.settle();
    // Whoever takes back one move and makes another needs no telling.
    this.report({ replaced: this.work.play(step) > 1 });
  }

  lift(peg) {
    const { advice } = this;
    this.settle();
    if (this.game.finished) return this.show([this.words.say("finished")]);
    Object.assign(this, { held: peg, advice });
    const facts = { disc: this.heldDisc, from: letter(peg) };
    if (!facts.disc) return this.refuse(this.words.say("empty-peg", facts));
    this.show([this.words.say("lifted", facts)]);
  }

  putBack() {
    if (this.held === null) return;
    const facts = { disc: this.heldDisc, from: letter(this.held) };
    this.held = null;
    this.show([this.words.say("put-back", facts)]);
  }

  undo() {
    const { game, work, words } = this;
    if (!work.canUndo) return;
    this.settle();
    const step = game.now;
    const change = work.undo();
    if (!change) return this.show([words.step("undone", step)]);
    const ownMove = change.kind === "replace" && step.move === change.reach;
    const sentences = [ownMove && words.step("undone", step), words.say(`${change.kind}-undone`)];
    this.show(sentences, { time: ownMove ? FLIGHT : 0 });
  }

  redo() {
    if (!this.work.canRedo) return;
    this.settle();
    const change = this.work.redo();
    if (!change || (change.kind === "replace" && this.game.at === change.reach)) {
      return this.report({ opening: "redone" });
    }
    this.show([this.words.say(change.kind === "restart" ? "restarted" : "moves-redone")], { time: 0 });
  }

  restart() {
    if (this.work.untouched) return;
    this.settle();
    this.work.restart();
    this.show([this.words.say("restarted")], { time: 0 });
  }

  hint() {
    const { game, words } = this;
    if (game.finished) return;
    this.settle();
    this.advice = game.best();
    this.show([words.step("advice", this.advice), words.count("to-go", game.now.left)], { tone: "advice" });
  }

  visit(move) {
    if (move < 0 || move > this.game.length) return;
    const oneStep = Math.abs(move - this.game.at) === 1;
    this.settle();
    this.game.at = move;
    this.report({ time: oneStep ? FLIGHT : 0 });
  }

  visitSlip() {
    this.settle();
    this.game.at = this.game.firstSlip - 1;
    const { better, sentences } = reviewSlip(this.game, this.words);
    this.advice = better;
    this.show(sentences, { tone: "advice", time: 0 });
  }

  solveOrPause() {
    const { words } = this;
    const solving = this.timer !== null;
    if (this.game.finished) return;
    this.settle();
    if (!solving) return this.solveOn();
    this.show([words.say("paused"), this.work.solvedOverMoves && words.say("replaced")]);
  }

  solveOn() {
    this.work.playBest();
    this.timer = null;
    if (!this.game.finished) this.schedule();
    const time = Math.min((0.8 * 60000) / this.pace, 3 * FLIGHT);
    this.report({ time, replaced: this.work.solvedOverMoves });
  }

  schedule() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.solveOn(), 60000 / this.pace);
  }

  showPace() {
    const pace = this.words.count("pace", this.pace);
    byId("speed").setAttribute("aria-valuetext", pace);
    optional("pace").textContent = pace;
  }

  changeSpeed() {
    this.showPace();
    if (this.timer !== null) this.schedule();
  }
}
