import type { Summary } from "../engine/protocol.ts";
import { words } from "../words/index.ts";

/** What to call each sheet: its pupil, or which version or spare it is. */
export function sheetNames({ sheets }: Summary): string[] {
  const numbered = sheets.some(({ name }) => name) ? words.shell.spare : words.shell.version;
  return sheets.map(({ name, number }, index) => name ?? numbered(number ?? index + 1));
}
