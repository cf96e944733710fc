import type { Summary } from "../engine/protocol.ts";
import { ownName } from "../words/tags.ts";

/** The language of a sheet that is not in the key's. */
export function LanguageTag({ summary, sheet }: { summary: Summary | null; sheet: number }) {
  const language = summary?.sheets[sheet]?.language;
  if (!language || language === summary?.language) return null;
  return (
    <bdi class="class-tag" lang={language}>
      {ownName(language)}
    </bdi>
  );
}
