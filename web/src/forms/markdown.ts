// The small part of Markdown that the toolbar writes.

/** A text, and what is selected in it. */
export interface Selected {
  text: string;
  start: number;
  end: number;
}

/** Its name may hold spaces and pairs of brackets, and a title in quotes may follow. */
const PICTURE =
  /!\[((?:[^\]\\\n]|\\.)*)\]\(<?((?:[^()<>\n]|\([^()\n]*\))+?)>?(?: ["'][^\n]*?["'])? ?\)(\{width=[^}\n]*\})?/g;

export function inserted({ text, start, end }: Selected, addition: string): Selected {
  const caret = start + addition.length;
  return { text: text.slice(0, start) + addition + text.slice(end), start: caret, end: caret };
}

/** Puts one star or two round the selection, or takes them away. */
export function starred({ text, start, end }: Selected, stars: 1 | 2): Selected {
  // Stars mean nothing beside a space, and any that are selected already belong outside.
  const chosen = text.slice(start, end);
  const inner = chosen.replace(/^[\s*]+|[\s*]+$/g, "");
  const from = start + (inner ? chosen.indexOf(inner) : chosen.length);
  const [before, after] = [text.slice(0, from), text.slice(from + inner.length)];
  const around = Math.min(
    before.length - before.replace(/\*+$/, "").length,
    after.search(/[^*]|$/),
  );
  const isOn = stars === 2 ? around >= 2 : around % 2 === 1;
  const mark = "*".repeat(stars);
  const head = isOn ? before.slice(0, -stars) : before + mark;
  const tail = isOn ? after.slice(stars) : mark + after;
  return { text: head + inner + tail, start: head.length, end: head.length + inner.length };
}

/** A picture goes in a paragraph of its own. */
export function withPicture({ text, end }: Selected, name: string): Selected {
  const lineEnd = end + text.slice(end).search(/\n|$/);
  const [before, after] = [text.slice(0, lineEnd).trimEnd(), text.slice(lineEnd).trimStart()];
  const path = encodeURI(name).replaceAll("(", "%28").replaceAll(")", "%29");
  const head = [before, `![](${path})`].filter(Boolean).join("\n\n");
  return { text: after ? `${head}\n\n${after}` : head, start: head.length, end: head.length };
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export interface Picture {
  name: string;
  /** For pupils who cannot see it. */
  description: string;
  /** The text as it would be without it. */
  without: string;
  /** The text as it would be with another description. */
  describedAs: (description: string) => string;
}

export function picturesIn(text: string): Picture[] {
  return [...text.matchAll(PICTURE)].map(({ 0: whole, 1: written = "", 2: path = "", index }) => ({
    name: decoded(path),
    description: written.replaceAll(/\\(.)/g, "$1"),
    without: [text.slice(0, index).trimEnd(), text.slice(index + whole.length).trimStart()]
      .filter(Boolean)
      .join("\n\n"),
    describedAs: (description) =>
      `${text.slice(0, index)}![${description.replaceAll(/[\\[\]*_`$^<&]/g, "\\$&")}` +
      text.slice(index + "![".length + written.length),
  }));
}

/** For a one-line summary. */
export function plain(text: string): string {
  return text
    .replaceAll(PICTURE, "")
    .replaceAll(/\*{1,3}(\S[^*]*)\*{1,3}/g, "$1")
    .replaceAll(/\s+/g, " ")
    .trim();
}
