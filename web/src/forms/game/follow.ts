// Keeps the keys of the game in agreement when one of them changes.

import type { Key, Peg, Value } from "../../engine/protocol.ts";
import { ends, letters, replay, tower } from "../../pegs/position.ts";
import { words } from "../../words/index.ts";
import { exactly, isDrawn, isRandomWord, isSame, itemsOf, RANDOM } from "../values.ts";
import {
  BUILT_IN,
  discsValue,
  type Game,
  gameOf,
  isMathematical,
  usualOf,
  type Values,
  writtenDiscs,
} from "./keys.ts";

/** The values after one key is set or unset, and what to tell the teacher of any that were lost. */
export function follow(keys: Key[], before: Values, changed: Key, value: Value | null) {
  const values = new Map(before);
  if (value) values.set(changed.name, value);
  else values.delete(changed.name);
  settleRivals(keys, values, changed);
  const has = (name: string) => keys.some((key) => key.name === name);
  if (!isMathematical(changed) || !has("pegs")) return { values, notices: [] };

  const old = gameOf(keys, before);
  settleChance(values, changed, old);
  if (has("discs") && !values.has("discs") && writtenDiscs(before) && !writtenDiscs(values)) {
    values.set("discs", discsValue(old.discs));
  }
  const others = keys.filter((key) => key !== changed);
  const resized = gameOf(keys, values);
  const notices = others.map((key) => fitPosition(key, values, resized));
  if (value?.type !== "position") partEnds(keys, values, changed, old);
  const game = gameOf(keys, values);
  notices.push(...others.map((key) => fitGame(key, values, game) ?? fitTries(key, values, game)));

  const was = before.has(changed.name) ? before.get(changed.name) : usualOf(changed, before);
  const isNewPuzzle = !isSame(was, value ?? usualOf(changed, values));
  if (isNewPuzzle) values.delete("expect");
  if (isNewPuzzle && ignores(values, changed)) notices.push(words.forms.checkWording);
  return { values, notices: notices.filter((notice) => notice !== null) };
}

/** Whether any of the teacher's own words about the puzzle would stay the same as this key changes. */
function ignores(values: Values, { name }: Key): boolean {
  return ["text", "hint", "solution"].some((key) => {
    const value = values.get(key);
    const texts = value?.type === "translated" ? value.texts.map((its) => its.value) : [value];
    return texts.some(
      (own) => own?.type === "text" && ![`{${name}}`, BUILT_IN].some((it) => own.text.includes(it)),
    );
  });
}

function isPlayed({ control }: Key): boolean {
  const given = control.type === "or-random" ? control.given : control;
  return given.type === "game";
}

/** What is placed or played by hand fixes whatever it relies on, and `needs` wants a random start. */
function settleChance(values: Values, changed: Key, old: Game) {
  const value = values.get(changed.name);
  const isGame = value?.type === "moves" && isPlayed(changed);
  if (values.has("discs") && (isGame || value?.type === "position")) {
    values.set("discs", discsValue(value.type === "position" ? value.pegs.length : old.discs));
  }
  if (isGame) {
    for (const end of ["start", "goal"]) if (isRandomWord(values.get(end))) values.delete(end);
    if (isDrawn(values.get("pegs"))) values.set("pegs", exactly(old.pegs));
  }
  if (changed.name === "needs" && value) values.set("start", RANDOM);
  if (!isRandomWord(values.get("start"))) values.delete("needs");
}

function fitPosition(key: Key, values: Values, { discs, pegs }: Game): string | null {
  const value = values.get(key.name);
  const names = letters(pegs);
  const kept = (peg: Peg) => (names.includes(peg) ? peg : (names.at(-1) ?? peg));
  if (value?.type === "tower") values.set(key.name, { type: "tower", peg: kept(value.peg) });
  if (value?.type !== "position") return null;
  // New discs are the largest, and go under the largest so far.
  const base = kept(value.pegs.at(-1) ?? "A");
  if (!isDrawn(values.get("discs")) && itemsOf(values.get("discs")).length < 2) {
    const fitted = tower(discs, base).map((peg, index) => kept(value.pegs[index] ?? peg));
    values.set(key.name, { type: "position", pegs: fitted });
    return null;
  }
  const isRandom = key.name !== "goal" && key.control.type === "or-random";
  values.set(key.name, isRandom ? RANDOM : { type: "tower", peg: base });
  return isRandom ? words.forms.madeRandom(key.label) : words.forms.madeTower(key.label);
}

function fitGame(key: Key, values: Values, game: Game): string | null {
  const value = values.get(key.name);
  if (value?.type !== "moves") return null;
  const isUnknown = isRandomWord(values.get("start")) || isDrawn(values.get("discs"));
  const moves = replay(game.start, isUnknown ? [] : value.moves, game.ways, game.goal).played;
  if (moves.length === value.moves.length) return null;
  values.set(key.name, moves.length > 0 ? { type: "moves", moves } : RANDOM);
  return moves.length > 0
    ? words.forms.gameTrimmed(moves.length)
    : words.forms.madeRandom(key.label);
}

/** A move to judge goes when one of its pegs does. */
function fitTries(key: Key, values: Values, { pegs }: Game): string | null {
  const value = values.get(key.name);
  const isLost = (item: Value) =>
    item.type === "moves" && item.moves.flatMap(ends).some((peg) => !letters(pegs).includes(peg));
  if (value?.type !== "list" || !value.items.some(isLost)) return null;
  const items = value.items.filter((item) => !isLost(item));
  values.set(key.name, { type: "list", items: items.length > 0 ? items : [RANDOM] });
  return items.length > 0 ? null : words.forms.madeRandom(key.label);
}

/** When a tower is sent to the peg that it starts on, the other end makes way. */
function partEnds(keys: Key[], values: Values, changed: Key, old: Game) {
  const { start, goal, pegs } = gameOf(keys, values);
  const [peg] = start;
  const isStuck = start.join() === goal?.join() && start.every((its) => its === peg);
  if (!isStuck || isRandomWord(values.get("start"))) return;
  const [end, vacated] = changed.name === "start" ? ["goal", old.start] : ["start", old.goal];
  const free = letters(pegs).filter((its) => its !== peg);
  values.set(end, {
    type: "tower",
    peg: free.find((its) => its === vacated?.[0]) ?? free[0] ?? "A",
  });
}

/** A key pushes out its rivals. A required key may go only while its first rival stands in for it. */
function settleRivals(keys: Key[], values: Values, changed: Key) {
  if (values.has(changed.name)) for (const rival of changed.replaces) values.delete(rival);
  for (const key of keys.filter((its) => its.required && its.replaces.includes(changed.name))) {
    const standIn = keys.find((its) => its.name === key.replaces[0]);
    if (!standIn || values.has(key.name) || values.has(standIn.name)) continue;
    const wanted = standIn === changed ? key : standIn;
    for (const rival of wanted.replaces) values.delete(rival);
    values.set(wanted.name, wanted.example);
  }
}
