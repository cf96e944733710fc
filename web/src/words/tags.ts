// Languages' tags, such as `es` and `en-GB`.

/** Without its region. */
export function primary(tag: string): string {
  return tag.replace(/[-_].*/, "").toLowerCase();
}

export function isSameLanguage(one: string, other: string): boolean {
  return primary(one) === primary(other);
}

const namers = new Map<string, Intl.DisplayNames>();

/** What a reader of `reader` calls the language. A tag that is unsound is its own name. */
export function languageName(tag: string, reader: string): string {
  try {
    const namer = namers.get(reader) ?? new Intl.DisplayNames([reader], { type: "language" });
    namers.set(reader, namer);
    return namer.of(tag.replaceAll("_", "-")) ?? tag;
  } catch {
    return tag;
  }
}

/** What a language calls itself, as a menu would show it. */
export function ownName(tag: string): string {
  return languageName(tag, primary(tag)).replace(/^./, (first) => first.toUpperCase());
}
