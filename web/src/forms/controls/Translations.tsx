import { ChevronRight, Languages, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { InLanguage, Value } from "../../engine/protocol.ts";
import { sheetLanguage } from "../../state/index.ts";
import { tagFor } from "../../state/texts.ts";
import { IconButton, Menu } from "../../ui/index.ts";
import { fromEngine, words } from "../../words/index.ts";
import { inMenuOrder, TAGS } from "../../words/languages.ts";
import { ownName, primary } from "../../words/tags.ts";
import type { ControlProps } from "./props.ts";
import "./Translations.css";

type Props = ControlProps & { box: (props: ControlProps) => ComponentChildren };

/** A text that is given once is in the worksheet's language. */
function textsOf(value: Value | null, own: string): InLanguage[] {
  if (value?.type === "translated") return value.texts;
  return value?.type === "text" ? [{ language: primary(own), value }] : [];
}

function withText(texts: InLanguage[], language: string, value: Value | null): Value | null {
  const others = texts.filter((its) => its.language !== language);
  const changed = value ? [...others, { language, value }] : others;
  const place = (text: InLanguage) => {
    const at = texts.findIndex((its) => its.language === text.language);
    return at < 0 ? texts.length : at;
  };
  changed.sort((one, other) => place(one) - place(other));
  return changed.length > 0 ? { type: "translated", texts: changed } : null;
}

/** A box for the worksheet's own language, and folded under it one for each other language. */
export function Translations({ box, ...props }: Props) {
  const { label, value, usual, faulty, aria, onChange } = props;
  const root = useRef<HTMLDivElement>(null);
  const wanted = useRef<string | null>(null);
  // A language with no text is not in the worksheet, but its box must stay while it is typed in.
  const [kept, setKept] = useState<string[]>([]);
  const own = sheetLanguage.value;
  const texts = textsOf(value, own);
  const given = texts.map((its) => its.language);
  const lacking = props.lacking.filter((tag) => value && !tagFor(tag, given)).map(primary);
  const tags = [...new Set([...given, ...kept, ...lacking])];
  const first = tagFor(own, tags) ?? primary(own);
  const others = inMenuOrder(tags.filter((tag) => tag !== first));
  const needsLook =
    [...lacking, ...faulty].some((tag) => tag !== first) ||
    (given.length > 0 && !tags.includes(first));
  const [isOpen, setOpen] = useState(needsLook);
  useLayoutEffect(() => {
    if (needsLook) setOpen(true);
  }, [needsLook]);
  useLayoutEffect(() => {
    if (wanted.current === null) return;
    const row = root.current?.querySelector(`[data-language="${wanted.current}"]`);
    row?.querySelector<HTMLElement>("input, textarea, .rows-add")?.focus();
    wanted.current = null;
  });

  const set = (language: string, next: Value | null, merge?: string) => {
    if (value?.type !== "translated" && language === first) onChange(next, merge);
    else if (next || given.includes(language)) onChange(withText(texts, language, next), merge);
  };
  const keep = (language: string) => setKept([...new Set([...kept, language])]);
  const add = (language: string) => {
    wanted.current = language;
    keep(language);
    setOpen(true);
  };
  const remove = (language: string) => {
    wanted.current = first;
    set(language, null);
    setKept(kept.filter((tag) => tag !== language));
  };
  const nameIn = (tag: string) => words.forms.inLanguage(label, ownName(tag));
  const boxFor = (language: string) => (
    <div
      class="setting-row"
      data-language={language}
      data-lacking={lacking.includes(language) || undefined}
    >
      {box({
        ...props,
        language,
        aria:
          faulty.length > 0 && !faulty.includes(language)
            ? { ...aria, "aria-invalid": undefined }
            : aria,
        label: language === first ? label : nameIn(language),
        value: texts.find((its) => its.language === language)?.value ?? null,
        usual:
          usual?.type === "text" && !value
            ? { type: "text", text: fromEngine(usual.text, language) }
            : null,
        onChange: (next, merge) => {
          if (value?.type === "translated" || language !== first) keep(language);
          set(language, next, merge);
        },
      })}
    </div>
  );
  const offered = TAGS.filter((tag) => !tagFor(tag, [first, ...others]));
  return (
    <div class="translations" ref={root}>
      {boxFor(first)}
      {others.length > 0 && (
        <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            <ChevronRight size={16} aria-hidden="true" />
            {words.forms.otherLanguages(others.length)}
          </summary>
          {others.map((tag) => (
            <div key={tag} class="translation">
              <div class="setting-head">
                <bdi class="soft" lang={primary(tag)}>
                  {ownName(tag)}
                </bdi>
                {!lacking.includes(tag) && (
                  <IconButton
                    icon={X}
                    label={words.forms.removeItem(nameIn(tag))}
                    onClick={() => remove(tag)}
                  />
                )}
              </div>
              {boxFor(tag)}
            </div>
          ))}
        </details>
      )}
      {texts.some((its) => its.value?.type !== "text" || its.value.text) && offered.length > 0 && (
        <Menu
          icon={Languages}
          label={words.forms.addLanguage}
          showsLabel
          items={offered.map((tag) => ({ label: ownName(tag), onSelect: () => add(tag) }))}
        />
      )}
    </div>
  );
}
