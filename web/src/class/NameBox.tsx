import { FileUp } from "lucide-preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classList } from "../state/index.ts";
import { Button, chooseFiles } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { offerFile, offerNames, typed } from "./offers.ts";

export async function chooseList() {
  const [file] = await chooseFiles(".csv,.tsv,.txt,.xlsx,.xls,.ods,text/csv,text/plain");
  if (file) await offerFile(file);
}

/** Where a class list is pasted, typed or chosen. */
export function NameBox() {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const { names, from } = typed.value ?? { names: "", from: null };
  const isEditing = from !== null || classList.value !== null;
  useLayoutEffect(() => {
    if (from) box.current?.focus();
  }, [from]);
  const cancel = () => {
    typed.value = null;
  };
  return (
    <section class="class-section">
      <div>
        <h2>{isEditing ? words.class.editTitle : words.class.addTitle}</h2>
        <p class="soft" id={id}>
          {words.class.addAbout}
        </p>
      </div>
      {/* Some browsers send what they spell-check to a server. */}
      <textarea
        ref={box}
        class="class-names"
        rows={isEditing ? 12 : 5}
        spellcheck={false}
        autocomplete="off"
        aria-label={words.class.names}
        aria-describedby={id}
        placeholder={words.class.namesExample}
        value={names}
        onInput={(event) => {
          typed.value = { names: event.currentTarget.value, from };
        }}
      />
      <div class="class-actions">
        <Button disabled={!names.trim()} onClick={() => offerNames(names, from)}>
          {words.class.useNames}
        </Button>
        {isEditing ? (
          <Button look="quiet" onClick={cancel}>
            {words.class.cancel}
          </Button>
        ) : (
          <Button icon={FileUp} onClick={chooseList}>
            {words.class.chooseFile}
          </Button>
        )}
      </div>
      {!isEditing && <p class="soft">{words.class.fileKinds}</p>}
    </section>
  );
}
