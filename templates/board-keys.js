// The keyboard.

// On a keyboard in another script, a key stands for the Latin letter or the digit in its place.
// Arabic has two letters on B, and French has punctuation on the digits.
function latinKey({ key, code }) {
  const placed = (/[^\0-\x7f]/u.test(key) || code.startsWith("Digit")) && /^(?:Key|Digit)(.)$/.exec(code);
  return placed ? placed[1] : key.toUpperCase();
}

function listenToKeys(view, player) {
  const pegCalled = (key) => view.pegs.findIndex((_, index) => key === letter(index).toUpperCase());
  const pegNumbered = (key) => view.pegs.findIndex((_, index) => key === `${index + 1}`);
  // An older board.js has no redo.
  const redo = () => player.redo?.();

  function command(event, key) {
    if (key === "Z" && !event.shiftKey) player.undo();
    else if (key === "Z" || key === "Y") redo();
    else return false;
    return true;
  }

  function plainKey(event, key) {
    const peg = [pegCalled(event.key.toUpperCase()), pegCalled(key), pegNumbered(key)].find((index) => index >= 0);
    const focused = view.pegs.indexOf(event.target);
    const sideways = { ARROWLEFT: -1, ARROWRIGHT: 1 }[key];
    if (peg !== undefined) {
      view.pegs[peg].focus();
      if (!event.repeat) player.choose(peg);
    } else if (sideways && focused >= 0) {
      view.pegs[(focused + sideways + view.pegs.length) % view.pegs.length].focus();
    } else if (key === "ESCAPE") player.putBack();
    else if (key === "U") player.undo();
    else if (key === "R") redo();
    else if (key === "H") player.hint();
    else return false;
    return true;
  }

  document.addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    // A menu, open or closed, has its own use for letters and digits.
    if (event.altKey || (!isCommand && event.target.closest("select"))) return;
    if ((isCommand ? command : plainKey)(event, latinKey(event))) event.preventDefault();
  });
}
