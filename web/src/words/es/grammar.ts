import { grammarOf } from "../grammar.ts";

export const { locale, number, date, list, plural } = grammarOf<"one" | "other">("es", "other");
