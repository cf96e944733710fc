// Discs on pegs, and the moves between them.

import type { Move, Peg } from "../engine/protocol.ts";

/** Each disc's peg, smallest disc first. Discs are numbered from 1. */
export type Position = Peg[];

export type Illegal =
  { why: "empty" } | { why: "not-joined" } | { why: "onto-smaller"; disc: number; onto: number };

export function letters(pegs: number): Peg[] {
  return Array.from({ length: pegs }, (_, index) => String.fromCharCode(65 + index));
}

export function tower(discs: number, peg: Peg): Position {
  return Array.from({ length: discs }, () => peg);
}

/** From the bottom up. */
export function discsOn(position: Position, peg: Peg): number[] {
  return position.flatMap((its, index) => (its === peg ? [index + 1] : [])).reverse();
}

/** 0 if the peg is empty. */
export function topOf(position: Position, peg: Peg): number {
  return position.indexOf(peg) + 1;
}

export function ends(move: Move): [Peg, Peg] {
  const [from = "", to = ""] = move.split(">");
  return [from, to];
}

/** `ways` holds the moves that the rules allow. */
export function illegality(position: Position, move: Move, ways: Move[]): Illegal | null {
  const [from, to] = ends(move);
  const [disc, onto] = [topOf(position, from), topOf(position, to)];
  if (disc === 0) return { why: "empty" };
  if (!ways.includes(move)) return { why: "not-joined" };
  return onto !== 0 && onto < disc ? { why: "onto-smaller", disc, onto } : null;
}

/** Plays as many of the moves as are legal, and stops at the goal. */
export function replay(start: Position, moves: Move[], ways: Move[], goal: Position | null) {
  let position = start;
  const isOver = () => position.join() === goal?.join();
  const played: Move[] = [];
  for (const move of moves) {
    if (isOver() || illegality(position, move, ways)) break;
    const [from, to] = ends(move);
    position = position.with(topOf(position, from) - 1, to);
    played.push(move);
  }
  return { position, played, isOver: isOver() };
}
