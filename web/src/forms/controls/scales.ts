// The sorts of number that a stepper can hold.

import { hasDecimalComma, shownNumber, withLatinDigits } from "../../words/digits.ts";
import { words } from "../../words/index.ts";

export interface Scale {
  /** Null if the text is no number at all. `nearest` is the closest that is allowed. */
  read(text: string): { typed: string; nearest: string; fits: boolean } | null;
  step(number: string, by: 1 | -1): string;
  advice: string;
  keyboard: "numeric" | "decimal" | "text";
}

/** In BigInt, as a move's number may have thirty digits. */
export function wholeScale(least: number | string, most: number | null): Scale {
  const clamp = (number: bigint) => {
    if (number < BigInt(least)) return BigInt(least);
    return most !== null && number > BigInt(most) ? BigInt(most) : number;
  };
  return {
    read(typed) {
      const text = withLatinDigits(typed).trim();
      const grouped = hasDecimalComma() ? /^\d{1,3}([.\s]\d{3})+$/ : /^\d{1,3}([,\s]\d{3})+$/;
      if (!/^\d+$/.test(text) && !grouped.test(text)) return null;
      const number = BigInt(text.replaceAll(/\D/g, ""));
      return {
        typed: String(number),
        nearest: String(clamp(number)),
        fits: clamp(number) === number,
      };
    },
    step: (number, by) => String(clamp(BigInt(number) + BigInt(by))),
    advice: words.forms.wholeNumber(String(least), most === null ? null : String(most)),
    keyboard: "numeric",
  };
}

/** A comma or a point starts the decimals, unless the teacher's language marks thousands so. */
function decimal(typed: string): number | null {
  const text = withLatinDigits(typed).trim();
  const thousands = hasDecimalComma() ? /^[1-9]\d{0,2}\.\d{3}$/ : /,\d{3}/;
  const isDecimal = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text) && !thousands.test(text);
  return isDecimal ? Number(text.replace(",", ".")) : null;
}

export function decimalScale(least: number, most: number): Scale {
  const clamp = (number: number) => Math.min(most, Math.max(least, number));
  return {
    read(text) {
      const number = decimal(text);
      if (number === null) return null;
      return {
        typed: String(number),
        nearest: String(clamp(number)),
        fits: clamp(number) === number,
      };
    },
    step: (number, by) => String(clamp(nextWhole(Number.parseFloat(number) || least, by))),
    advice: words.forms.decimalNumber(least, most),
    keyboard: "decimal",
  };
}

function nextWhole(number: number, by: 1 | -1): number {
  return by === 1 ? Math.floor(number) + 1 : Math.ceil(number) - 1;
}

function quotient(text: string): number {
  const [top = "", bottom = "1", extra] = text.split("/");
  const isFraction = /^\s*\d+\s*\/\s*\d+\s*$/.test(text);
  if (extra !== undefined || (text.includes("/") && !isFraction)) return 0;
  const number = (decimal(top) ?? 0) / Number(bottom);
  return Number.isFinite(number) ? number : 0;
}

/** Any amount above zero: whole, decimal or a fraction. */
export const amountScale: Scale = {
  read(entered) {
    const text = withLatinDigits(entered);
    // In a German spec, 1.500 could be taken for thousands.
    const plain = text
      .replaceAll(/\s/g, "")
      .replace(",", ".")
      .replace(/(\.\d*?)0+$/, "$1");
    const typed = plain.replace(/^\./, "0.").replace(/\.$/, "");
    return quotient(text) > 0 ? { typed, nearest: typed, fits: true } : null;
  },
  step(number, by) {
    const next = nextWhole(quotient(shownNumber(number)), by);
    return next > 0 ? String(next) : number;
  },
  get advice() {
    return words.forms.rateNumber;
  },
  keyboard: "text",
};
