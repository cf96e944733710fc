// Mice and fingers. A tap counts when the finger lifts, and not as a click: browsers send none after
// a quick drag, after a small slide, or while another finger is down.

// A press that strays by no more pixels than this is still a tap.
const WOBBLE = { mouse: 8, finger: 24 };
// A disc that is let go more pixels than this from the pegs goes back.
const REACH = 48;
// The click that follows a press comes within this many milliseconds, if it comes at all.
const ECHO = 1000;

// On a tall screen there is space around the pegs. A disc may be dropped from above, but not from below.
function isNear(view, { clientX, clientY }) {
  const { left, right, top } = view.root.getBoundingClientRect();
  const { bottom } = view.pegs[0].getBoundingClientRect();
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) <= REACH;
}

function listenToPointer(view, player) {
  // By pointer, oldest first. A press has `strayed` once it is no tap, and `travelled` once it has
  // carried a disc away from its peg.
  const presses = new Map();
  let released = -Infinity;
  const dragging = () => [...presses.values()].find((press) => press.dragging);

  function startDrag(press, event) {
    // With a disc in hand, a smudged tap on another peg is still meant for that disc.
    if (player.held !== null && player.held !== press.peg && view.under(event).peg === press.peg) return;
    if (dragging()?.travelled) return;
    for (const other of presses.values()) other.dragging = other === press;
    press.wasHeld = player.held === press.peg;
    player.lift(press.peg);
  }

  function endDrag(press, event) {
    const { peg } = view.under(event);
    if (!isNear(view, event)) player.putBack();
    // A slide that never left its peg was a tap.
    else if (peg === press.peg && !press.travelled && !press.wasHeld) player.lift(peg);
    else player.choose(peg);
  }

  document.addEventListener("pointerdown", (event) => {
    released = -Infinity;
    const button = event.target.closest("button");
    const peg = view.pegs.indexOf(button);
    if (event.button !== 0 || !button || (peg < 0 && event.pointerType !== "touch")) return;
    const wobble = event.pointerType === "mouse" ? WOBBLE.mouse : WOBBLE.finger;
    presses.set(event.pointerId, { button, peg, wobble, x: event.clientX, y: event.clientY });
    button.setPointerCapture(event.pointerId);
  });

  document.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press || press.resting) return;
    press.strayed ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > press.wobble;
    if (press.peg < 0 || !press.strayed) return;
    if (!press.dragging) startDrag(press, event);
    if (!press.dragging || player.held !== press.peg) return;
    press.travelled ||= view.under(event).peg !== press.peg;
    view.drag(player.heldDisc, event);
  });

  document.addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const earlier = [...presses.values()].slice(0, [...presses.keys()].indexOf(event.pointerId));
    presses.delete(event.pointerId);
    released = event.timeStamp;
    // A hand that brushes the screen does not end another's drag.
    if (press.resting || dragging()?.travelled) return;
    // A finger that stays down through another's tap is only resting.
    for (const other of earlier) Object.assign(other, { resting: true, dragging: false });

    if (press.peg < 0) {
      if (!press.strayed) press.button.click();
    } else if (press.dragging) {
      if (player.held === press.peg) endDrag(press, event);
    } else if (isNear(view, event)) player.choose(press.peg);
  });

  document.addEventListener("pointercancel", (event) => {
    if (presses.get(event.pointerId)?.dragging) player.putBack();
    presses.delete(event.pointerId);
  });

  // Left to itself, a browser takes a slide for a scroll and two fingers for a pinch, and cancels the
  // presses. On a page that is zoomed in, two fingers must still be able to zoom out.
  const keepPresses = (event) => {
    const zoomingOut = event.touches.length > 1 && visualViewport.scale > 1;
    const wanted = [...presses.values()].some((press) => press.peg >= 0 || !press.strayed);
    if (wanted && !zoomingOut && event.cancelable) event.preventDefault();
  };
  document.addEventListener("touchmove", keepPresses, { passive: false });

  // Keyboards and screen readers click without a press.
  const click = (event) => {
    const peg = view.pegs.indexOf(event.target.closest(".peg"));
    if (event.detail > 0 && event.timeStamp - released < ECHO) event.stopPropagation();
    else if (peg >= 0) player.choose(peg);
  };
  document.addEventListener("click", click, { capture: true });
}
