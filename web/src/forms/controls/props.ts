import type { Key, Value } from "../../engine/protocol.ts";
import type { Game } from "../game/keys.ts";

/** What every control is given. */
export interface ControlProps {
  /** The key that it sets. */
  setting: Key;
  /** Its accessible name. */
  label: string;
  /** Null if it is unset or cannot be read. */
  value: Value | null;
  /** What to show while it is unset. */
  usual: Value | null;
  example: Value;
  game: Game;
  /** The keys that the teacher's own words may quote. */
  fillers: Key[];
  /** For the teacher's own words: the language of this box, and those that some pupil lacks. */
  language?: string;
  lacking: string[];
  /** The languages whose texts have mistakes, where that is known. */
  faulty: string[];
  aria: Aria;
  /** Null unsets it. Changes with the same `merge` are one spell of typing. */
  onChange: (value: Value | null, merge?: string) => void;
  /** Unsets it, where it may be left out. */
  onClear?: () => void;
}

/** Ties an input to its help and its problems. */
export interface Aria {
  "aria-invalid"?: true;
  "aria-describedby"?: string;
}
