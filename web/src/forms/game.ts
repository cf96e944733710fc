// All that the forms know of particular keys: those of the game, which must agree with one another.

import type { Edit, Field, Key, Move, Peg, Sort, Value } from "../engine/protocol.ts";
import { ends, letters, type Position, replay, tower } from "../pegs/position.ts";
import { catalogue, freshWord } from "../state/index.ts";
import { words } from "../words/index.ts";
import { allowsRandom, exactly, isDrawn, isRandomWord, isSame, itemsOf, RANDOM } from "./values.ts";

export type Values = Map<string, Value | null>;

export interface Game {
  /** The fewest, where there is a choice. */
  discs: number;
  pegs: number;
  ways: Move[];
  start: Position;
  /** Null if it is random. */
  goal: Position | null;
}

const GAME_KEYS = ["discs", "pegs", "rules", "start", "goal", "needs"];

export function valuesOf(fields: Field[]): Values {
  return new Map(fields.map(({ key, value }) => [key, value]));
}

/** A null entry is the whole sheet. */
export function newNumbers(entry: number | null): Edit {
  const key = entry === null ? "seed" : "id";
  return { op: "set", entry, key, value: { type: "text", text: freshWord() } };
}

/** Whether the puzzle depends on it. A kind's own keys are those that some other kind lacks. */
export function isMathematical(key: Key): boolean {
  const lacksIt = (sort: Sort) =>
    sort.isQuestion && !sort.keys.some((its) => its.name === key.name);
  return (
    GAME_KEYS.includes(key.name) || (key.control.type !== "prose" && catalogue.sorts.some(lacksIt))
  );
}

/** Whether `{name}` in the teacher's words is filled in. */
export function isFilledIn(key: Key): boolean {
  return isMathematical(key) && key.name !== "needs";
}

/** Whether setting it could only be a mistake. */
export function isPointless(key: Key, isRandom: boolean): boolean {
  return key.name === "expect" && isRandom;
}

/** Whether it is only bookkeeping, and not worth a sign on the folded settings. */
export function isBookkeeping(name: string): boolean {
  return ["expect", "id", "seed"].includes(name);
}

function lowest(value: Value | null | undefined): number | undefined {
  const [first] = itemsOf(value);
  return first?.type === "number" ? Number(first.low) : undefined;
}

function writtenDiscs(values: Values): number | undefined {
  return [...values.values()].find((value) => value?.type === "position")?.pegs.length;
}

export function positionOf(value: Value | null | undefined, discs: number): Position | null {
  if (value?.type === "tower") return tower(discs, value.peg);
  return value?.type === "position" ? value.pegs : null;
}

export function gameOf(keys: Key[], values: Values): Game {
  const usual = (name: string) => keys.find((key) => key.name === name)?.usual;
  const discs = lowest(values.get("discs")) ?? writtenDiscs(values) ?? lowest(usual("discs")) ?? 3;
  const pegs = lowest(values.get("pegs")) ?? 3;
  const rules = values.get("rules");
  const goal = values.get("goal") ?? { type: "tower", peg: letters(pegs).at(-1) ?? "C" };
  return {
    discs,
    pegs,
    ways: catalogue.ways[rules?.type === "word" ? rules.word : "classic"]?.[pegs] ?? [],
    start: positionOf(values.get("start"), discs) ?? tower(discs, "A"),
    goal: positionOf(goal, discs),
  };
}

/** What a key is while it is unset, which for two of them depends on the others. */
export function usualOf(key: Key, values: Values): Value | null {
  const discs = writtenDiscs(values);
  if (key.name === "discs" && discs) return discsValue(discs);
  if (key.name !== "goal") return key.usual;
  return { type: "tower", peg: letters(lowest(values.get("pegs")) ?? 3).at(-1) ?? "C" };
}

function discsValue(discs: number): Value {
  return { type: "list", items: [exactly(discs)] };
}

function discsVary(values: Values): boolean {
  return isDrawn(values.get("discs")) || itemsOf(values.get("discs")).length > 1;
}

/** The values after one key is set or unset, with the others brought into line. */
export function follow(keys: Key[], before: Values, changed: Key, value: Value | null) {
  const values = new Map(before);
  const notices: string[] = [];
  if (value) values.set(changed.name, value);
  else values.delete(changed.name);
  if (value) for (const rival of changed.replaces) values.delete(rival);
  if (!isMathematical(changed) || !keys.some((key) => key.name === "pegs"))
    return { values, notices };

  const old = gameOf(keys, before);
  const isPlayed = ({ control }: Key) => {
    const given = control.type === "or-random" ? control.given : control;
    return given.type === "moves" && given.played;
  };
  const others = keys.filter((key) => key !== changed && values.get(key.name));

  // What was just placed or played by hand settles anything that it relies on.
  const isByHand = value?.type === "position" || (value?.type === "moves" && isPlayed(changed));
  if (isByHand && values.has("discs")) {
    values.set("discs", discsValue(value.type === "position" ? value.pegs.length : old.discs));
  }
  if (isByHand && isPlayed(changed)) {
    for (const end of ["start", "goal"]) if (isRandomWord(values.get(end))) values.delete(end);
    if (isDrawn(values.get("pegs"))) values.set("pegs", exactly(old.pegs));
  }
  if (changed.name === "needs" && value) values.set("start", RANDOM);
  if (!isRandomWord(values.get("start"))) values.delete("needs");
  const hasLostDiscs = writtenDiscs(before) && !writtenDiscs(values) && !values.has("discs");
  if (hasLostDiscs && keys.some((key) => key.name === "discs")) {
    values.set("discs", discsValue(old.discs));
  }

  const { discs, pegs } = gameOf(keys, values);
  const names = letters(pegs);
  const kept = (peg: Peg) => (names.includes(peg) ? peg : (names.at(-1) ?? peg));
  for (const key of others) {
    const its = values.get(key.name);
    if (its?.type === "tower") values.set(key.name, { type: "tower", peg: kept(its.peg) });
    if (its?.type !== "position") continue;
    // New discs are the largest, and go under the largest so far.
    const base = kept(its.pegs.at(-1) ?? "A");
    if (!discsVary(values)) {
      const fitted = tower(discs, base).map((peg, index) => kept(its.pegs[index] ?? peg));
      values.set(key.name, { type: "position", pegs: fitted });
    } else if (key.name !== "goal" && allowsRandom(key.control)) {
      values.set(key.name, RANDOM);
      notices.push(words.forms.madeRandom(key.label));
    } else {
      values.set(key.name, { type: "tower", peg: base });
      notices.push(words.forms.madeTower(key.label));
    }
  }
  if (value?.type !== "position") partEnds(keys, values, changed, old);

  const game = gameOf(keys, values);
  for (const key of others) {
    const its = values.get(key.name);
    if (its?.type !== "moves") continue;
    const isUnknown = isRandomWord(values.get("start")) || isDrawn(values.get("discs"));
    const moves = !isPlayed(key)
      ? its.moves.filter((move) => ends(move).every((peg) => names.includes(peg)))
      : replay(game.start, isUnknown ? [] : its.moves, game.ways, game.goal).played;
    if (moves.length === its.moves.length) continue;
    if (moves.length > 0) values.set(key.name, { type: "moves", moves });
    else if (allowsRandom(key.control)) values.set(key.name, RANDOM);
    if (moves.length === 0) notices.push(words.forms.madeRandom(key.label));
    else if (isPlayed(key)) notices.push(words.forms.gameTrimmed(moves.length));
  }

  const was = before.has(changed.name) ? before.get(changed.name) : usualOf(changed, before);
  const isNewPuzzle = !isSame(was, value ?? usualOf(changed, values));
  if (isNewPuzzle && values.delete("expect")) notices.push(words.forms.expectRemoved);
  return { values, notices };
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
