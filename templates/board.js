// What the player can do, and what the page says about it.

// The speeds of auto-solve, in moves a minute, and the fastest that a screen reader can follow.
const PACES = [15, 30, 60, 120, 300, 900, 3000];
const SPOKEN_PACE = 30;
// How long a disc takes from peg to peg, in milliseconds.
const FLIGHT = 380;

class Player {
  constructor(data) {
    this.forks = data.forks;
    this.words = new Words(data.words);
    this.view = new Pegs(byId("pegs"), this.words, true);
    this.goalView = new Pegs(byId("goal"), this.words, false);
    // The peg whose top disc is lifted, the step that was hinted, and auto-solve's next move.
    this.held = this.advice = this.timer = null;
  }

  get heldDisc() {
    return topDisc(this.game.now.position, this.held);
  }

  get pace() {
    return PACES[byId("speed").value];
  }

  start(puzzle) {
    this.settle();
    this.game = new Game(puzzle, this.forks);
    const tower = puzzle.goal.every((peg) => peg === puzzle.goal[0]);
    byId("task").textContent = puzzle.task;
    byId("rule").textContent = puzzle.rule;
    byId("target").hidden = tower;
    this.view.setUp(puzzle, tower ? puzzle.goal[0] : null);
    this.goalView.setUp(puzzle, null);
    this.goalView.show(puzzle.goal);
    this.show(this.words.say("begin"));
  }

  // Stops whatever is under way.
  settle() {
    clearTimeout(this.timer);
    this.held = this.advice = this.timer = null;
  }

  show(message, { tone = "", time = FLIGHT } = {}) {
    const { game, words } = this;
    const solving = this.timer !== null;
    this.view.show(game.now.position, { held: this.held, hint: this.advice, time });
    showTimeline(game, words);
    byId("moves").textContent = words.number(game.at);
    byId("fewest").textContent = words.number(game.fewest);
    byId("solve").textContent = byId("solve").dataset[solving ? "pause" : "solve"];
    enable("undo", game.at > 0);
    enable("restart", game.length > 0);
    enable("hint", !game.finished);
    enable("solve", !game.finished);
    byId("message").setAttribute("aria-live", solving && this.pace > SPOKEN_PACE ? "off" : "polite");
    byId("message").className = tone;
    byId("message").textContent = message;
  }

  // Describes the moment on show.
  report(time) {
    const { game, words } = this;
    const moved = game.at ? words.step("moved", game.now) : words.say("begin");
    if (!game.finished) return this.show(moved, { time });
    const verdict = words.count(game.now.over ? "solved" : "perfect", game.at);
    this.show(`${moved} ${verdict}`, { tone: "success", time });
  }

  refuse(message) {
    this.held = null;
    this.show(message, { tone: "refusal" });
  }

  // A tap, a key or the end of a drag.
  choose(peg) {
    if (this.held === null) return this.lift(peg);
    if (this.held === peg) return this.putBack();
    const step = this.game.judge(this.held, peg);
    if (step.refusal) return this.refuse(this.words.step(step.refusal, step));
    this.settle();
    this.game.play(step);
    this.report();
  }

  lift(peg) {
    const { advice } = this;
    this.settle();
    if (this.game.finished) return this.show(this.words.say("finished"));
    Object.assign(this, { held: peg, advice });
    const facts = { disc: this.heldDisc, from: letter(peg) };
    if (!facts.disc) return this.refuse(this.words.say("empty-peg", facts));
    this.show(this.words.say("lifted", facts));
  }

  putBack() {
    if (this.held === null) return;
    const facts = { disc: this.heldDisc, from: letter(this.held) };
    this.held = null;
    this.show(this.words.say("put-back", facts));
  }

  undo() {
    if (this.game.at === 0) return;
    this.settle();
    this.show(this.words.step("undone", this.game.undo()));
  }

  hint() {
    const { game, words } = this;
    if (game.finished) return;
    this.settle();
    this.advice = game.best();
    const message = `${words.step("advice", this.advice)} ${words.count("to-go", game.now.left)}`;
    this.show(message, { tone: "advice" });
  }

  visit(move) {
    if (move < 0 || move > this.game.length) return;
    const oneStep = Math.abs(move - this.game.at) === 1;
    this.settle();
    this.game.at = move;
    this.report(oneStep ? FLIGHT : 0);
  }

  solveOrPause() {
    const solving = this.timer !== null;
    if (this.game.finished) return;
    this.settle();
    if (solving) this.show(this.words.say("paused"));
    else this.solveOn();
  }

  solveOn() {
    this.game.play(this.game.best());
    this.timer = null;
    if (!this.game.finished) this.schedule();
    this.report(Math.min((0.8 * 60000) / this.pace, 3 * FLIGHT));
  }

  schedule() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.solveOn(), 60000 / this.pace);
  }

  changeSpeed() {
    byId("speed").setAttribute("aria-valuetext", this.words.count("pace", this.pace));
    if (this.timer !== null) this.schedule();
  }
}

const data = JSON.parse(byId("data").textContent);
const player = new Player(data);
byId("speed").max = PACES.length - 1;
byId("speed").addEventListener("input", () => player.changeSpeed());
byId("undo").addEventListener("click", () => player.undo());
byId("restart").addEventListener("click", () => player.start(player.game.puzzle));
byId("hint").addEventListener("click", () => player.hint());
byId("solve").addEventListener("click", () => player.solveOrPause());
player.changeSpeed();
setUpMenu(data, player.words, (puzzle) => player.start(puzzle));
listenToPointer(player.view, player);
listenToKeys(player.view, player);
listenToTimeline(player);
