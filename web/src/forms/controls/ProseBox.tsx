import { Bold, Hash, ImagePlus, Italic } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton, Menu } from "../../ui/index.ts";
import { words } from "../../words/index.ts";
import { BUILT_IN, rewords } from "../game/keys.ts";
import { inserted, picturesIn, type Selected, starred, withPicture } from "../markdown.ts";
import { useDraft } from "./draft.ts";
import { choosePicture, Thumbnail } from "./pictures.tsx";
import type { ControlProps } from "./props.ts";

/** The teacher's own words, with a toolbar that writes the Markdown. */
export function ProseBox(props: ControlProps) {
  const { setting, label, value, fillers, language, aria, onChange } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const wanted = useRef<Selected | null>(null);
  // A picture arrives after a wait, by which time the form has been drawn again.
  const latest = useRef(onChange);
  latest.current = onChange;
  const draft = useDraft(value?.type === "text" ? value.text.trimEnd() : "", (text, merge) =>
    latest.current(text.trim() ? { type: "text", text } : null, merge),
  );
  useLayoutEffect(() => {
    if (wanted.current) box.current?.setSelectionRange(wanted.current.start, wanted.current.end);
    wanted.current = null;
  });

  const edit = (change: (selected: Selected) => Selected) => {
    if (!box.current) return;
    const { value: text, selectionStart: start, selectionEnd: end } = box.current;
    box.current.focus();
    draft.pause();
    wanted.current = change({ text, start, end });
    draft.type(wanted.current.text);
    draft.pause();
  };
  const star = (stars: 1 | 2) => edit((selected) => starred(selected, stars));
  const addPicture = async () => {
    const name = await choosePicture();
    // A picture alone would take the place of the question.
    const worded = (selected: Selected) =>
      rewords(setting) && !selected.text.trim() ? inserted(selected, BUILT_IN) : selected;
    if (name) edit((selected) => withPicture(worded(selected), name));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
    if (!isShortcut || (event.key !== "b" && event.key !== "i")) return;
    event.preventDefault();
    star(event.key === "b" ? 2 : 1);
  };
  const insertions = fillers.map((key): [string, string] => [key.label, `{${key.name}}`]);
  if (rewords(setting)) insertions.push([words.forms.builtInQuestion, BUILT_IN]);
  const shown = picturesIn(draft.text);
  return (
    <div class="prose">
      <textarea
        ref={box}
        rows={3}
        dir="auto"
        lang={language}
        aria-label={label}
        placeholder={rewords(setting) ? words.forms.replacesBuiltIn : undefined}
        value={draft.text}
        {...aria}
        onInput={(event) => draft.type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        // The draft stays, so that a space typed just before a toolbar button is not trimmed away.
        onBlur={draft.pause}
      />
      <fieldset class="prose-tools" aria-label={words.forms.toolsOf(label)}>
        <IconButton icon={Bold} label={words.forms.bold} onClick={() => star(2)} />
        <IconButton icon={Italic} label={words.forms.italic} onClick={() => star(1)} />
        {fillers.length > 0 && (
          <Menu
            icon={Hash}
            label={words.forms.insertValue}
            items={insertions.map(([label, text]) => ({
              label,
              onSelect: () => edit((selected) => inserted(selected, text)),
            }))}
          />
        )}
        <IconButton icon={ImagePlus} label={words.forms.addPicture} onClick={addPicture} />
      </fieldset>
      {shown.map(({ name, description, without, describedAs }, index) => (
        <div class="prose-picture" key={index}>
          <Thumbnail
            name={name}
            onRemove={() =>
              edit(() => ({ text: without, start: without.length, end: without.length }))
            }
          />
          <input
            type="text"
            dir="auto"
            aria-label={words.forms.describePicture(name)}
            placeholder={words.forms.descriptionHelp}
            value={description}
            onInput={(event) => draft.type(describedAs(event.currentTarget.value))}
            onBlur={draft.pause}
          />
        </div>
      ))}
    </div>
  );
}
