// What would have been better than a move that came no closer to the goal, and why.

// `game` shows the position before the slip. Gives the better step and the sentences about it.
function reviewSlip(game, words) {
  const slip = game.history[game.at + 1];
  const better = betterStep(game, slip);
  const sentences = [words.step("slip-made", slip), words.step("slip-better", better)];
  const reason = reasonFor(game, better, slip);
  if (reason) sentences.push(words.step(reason.name, reason.step));
  return { better, sentences: [...sentences, words.count("slip-cost", slip.over)] };
}

// With the same disc if that will do, as the answer key chooses.
function betterStep(game, slip) {
  const steps = Array.from({ length: game.puzzle.pegs }, (_, to) => game.judge(slip.from, to));
  return steps.find((step) => !step.refusal && game.distance(step.position) < game.now.left) ?? game.best();
}

// Null where neither reason is true of the better step and false of the slip.
function reasonFor(game, better, slip) {
  const { goal } = game.puzzle;
  const isHome = (position, disc) => position.every((peg, index) => index + 1 < disc || peg === goal[index]);
  if (isHome(better.position, better.disc)) return { name: "puts-home", step: better };

  const larger = nextLargerStep(game, better);
  if (!larger) return null;
  const needed = [larger.from, larger.to];
  const clears = ({ from, to }) => needed.includes(from) && !needed.includes(to);
  return clears(better) && !clears(slip) ? { name: "makes-way", step: larger } : null;
}

// The first move by a larger disc on a shortest route that starts with this step, or null.
function nextLargerStep({ puzzle, forks }, step) {
  const rest = new Game({ ...puzzle, start: step.position }, forks);
  let next = rest.best();
  while (next && next.disc <= step.disc) {
    rest.play(next);
    next = rest.best();
  }
  return next;
}
