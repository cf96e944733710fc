import { grammarOf } from "../grammar.ts";

// The sheets have Latin digits too.
export const { locale, number, date, list, plural } = grammarOf<
  "one" | "two" | "few" | "many" | "other"
>("ar-u-nu-latn", "other");
