// The timeline: a level bar while the game keeps to a shortest route, rising with each move over.

const byId = (id) => document.getElementById(id);

// A button that is `disabled` would drop the keyboard's focus.
const enable = (id, enabled) => byId(id).setAttribute("aria-disabled", !enabled);

// The share of the timeline's height that the level bar takes.
const BAR = 0.3;

function showTimeline(game, words) {
  const { at, length, firstSlip, history } = game;
  const status = game.now.over ? words.count("over", game.now.over) : words.say("on-route");
  const standing = words.say(at ? "at-move" : "at-start", { move: at, status });
  byId("standing").textContent = standing;
  byId("standing").className = game.now.over ? "astray" : "sound";
  Object.assign(byId("scrub"), { max: length, value: at });
  byId("scrub").setAttribute("aria-valuetext", standing);
  enable("back", at > 0);
  enable("forward", at < length);

  const slipped = firstSlip > 0;
  const x = (move) => move / Math.max(length, 1);
  const soundTo = x(slipped ? firstSlip - 1 : length);
  byId("sound").setAttribute("d", `M0 1V${1 - BAR}H${soundTo}V1Z`);
  byId("slip").hidden = byId("slip-mark").hidden = !slipped;
  let rise = "";
  if (slipped) {
    const worst = Math.max(history[length].over, 4);
    for (const { move, over } of history.slice(firstSlip)) {
      if (over === history[move - 1].over) continue;
      rise += `H${x(move - 1)}V${(1 - BAR) * (1 - over / worst)}`;
    }
    byId("slip").textContent = words.say("first-slip", { move: firstSlip });
    byId("slip-mark").style.setProperty("--along", x(firstSlip));
  }
  byId("astray").setAttribute("d", slipped ? `M${soundTo} 1${rise}H1V1Z` : "");
}

function listenToTimeline(player) {
  byId("scrub").addEventListener("input", (event) => player.visit(Number(event.target.value)));
  byId("back").addEventListener("click", () => player.visit(player.game.at - 1));
  byId("forward").addEventListener("click", () => player.visit(player.game.at + 1));
  // An older board.js can only go to the slip.
  const visitSlip = () => (player.visitSlip ? player.visitSlip() : player.visit(player.game.firstSlip));
  byId("slip").addEventListener("click", visitSlip);
}
