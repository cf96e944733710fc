import { Globe } from "lucide-preact";
import { chooseLanguage, language, words } from "../words/index.ts";
import { TAGS } from "../words/languages.ts";
import { ownName } from "../words/tags.ts";

/** The language of the controls. Each is under its own name, for a teacher who reads no other. */
export function LanguageChoice() {
  return (
    <label class="gallery-language" title={words.shell.language}>
      <Globe size={18} aria-hidden="true" />
      <select
        aria-label={words.shell.language}
        value={language.value}
        onChange={(event) => chooseLanguage(TAGS[event.currentTarget.selectedIndex] ?? "en")}
      >
        {TAGS.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {ownName(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}
