import { indentService } from "@codemirror/language";

const STEP = 2;
/** A key with nothing after it, or with the sign of a block of text. */
const OPENS_BLOCK = /^[^#]*:( +[|>][+-]?)? *( #.*)?$/;

/**
 * A new line starts under the key above it. The grammar's own rule loses its place after a comment,
 * and in text that is half typed.
 */
export const indentation = indentService.of((context, at) => {
  // Otherwise existing lines are being indented, and those are best left as they are.
  if (context.simulatedBreak === null) return null;
  const { text } = context.lineAt(at, -1);
  const keyColumn = /^ *(- +)*/.exec(text)?.[0].length ?? 0;
  return keyColumn + (OPENS_BLOCK.test(text) ? STEP : 0);
});
