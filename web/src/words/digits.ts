// Numbers as the teacher types and reads them. A spec always has Latin digits and a point.

import { words } from "./index.ts";

export function hasDecimalComma(): boolean {
  return (0.5).toLocaleString(words.locale).includes(",");
}

/** With the teacher's own decimal sign. */
export function shownNumber(stored: string): string {
  return hasDecimalComma() ? stored.replace(/(?<=^\d+)\.(?=\d+$)/, ",") : stored;
}

/** An Arabic keyboard has digits and a decimal sign of its own. */
export function withLatinDigits(typed: string): string {
  const latin = (digit: string) => String(digit.charCodeAt(0) % 16);
  return typed.replace(/[٠-٩۰-۹]/g, latin).replace("٫", ".");
}
