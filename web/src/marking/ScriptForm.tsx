import { ArrowRight, UserX } from "lucide-preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { LanguageTag } from "../class/LanguageTag.tsx";
import { foreground } from "../engine/session.ts";
import type { KeptScript } from "../storage/marking.ts";
import { announce, Button } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { AnswerRow } from "./AnswerRow.tsx";
import { judged, picked } from "./judged.ts";
import { scripts } from "./kept.ts";
import { nameOf, remove, rename, rows, summary } from "./pupils.ts";

/** The last key may not have been judged yet. */
async function sayVerdict(row: Element | null) {
  await foreground.thread.idle;
  await new Promise(requestAnimationFrame);
  const verdict = row?.querySelector(".mark-verdict")?.textContent?.trim();
  if (verdict) announce(verdict);
}

function NameBox({ script }: { script: KeptScript }) {
  const id = useId();
  const absent = rows.value.filter((row) => !row.script && !row.isNameless);
  return (
    <label class="mark-name">
      {words.marking.pupilsName}
      <input
        data-step=""
        dir="auto"
        list={id}
        autocomplete="off"
        enterkeyhint="next"
        value={script.name}
        onInput={(event) => rename(script, event.currentTarget.value)}
      />
      <datalist id={id}>
        {absent.map(({ sheet }) => (
          <option key={sheet} value={summary.value?.sheets[sheet]?.name ?? ""} />
        ))}
      </datalist>
    </label>
  );
}

/** One pupil's answers. Enter leads from each to the next, and at last to the next pupil. */
export function ScriptForm({ script }: { script: KeptScript }) {
  const root = useRef<HTMLElement>(null);
  const questions = judged.value?.questions.get(script.sheet);
  const isKept = scripts.value.includes(script);
  const marked = isKept ? judged.value?.marked.get(script.key) : undefined;
  const sheet = summary.value?.sheets[script.sheet];
  const steps = () => [...(root.current?.querySelectorAll<HTMLInputElement>("[data-step]") ?? [])];
  useLayoutEffect(() => {
    const first = steps().find((box) => box.value === "") ?? steps()[0];
    if (questions) first?.focus();
  }, [questions === undefined, picked.value]);
  const finish = () => {
    const invalid = root.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (invalid) invalid.focus();
    else picked.value = null;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const box = event.target;
    if (event.key !== "Enter" || event.isComposing || !(box instanceof HTMLInputElement)) return;
    event.preventDefault();
    void sayVerdict(box.closest("li"));
    if (box.getAttribute("aria-invalid") === "true") return;
    const side = event.shiftKey
      ? Node.DOCUMENT_POSITION_PRECEDING
      : Node.DOCUMENT_POSITION_FOLLOWING;
    const onward = steps().filter((step) => box.compareDocumentPosition(step) & side);
    const next = onward.at(event.shiftKey ? -1 : 0);
    if (!next && !event.shiftKey) finish();
    next?.focus();
    next?.select();
  };
  const outOf = questions?.reduce((sum, question) => sum + question.outOf, 0) ?? 0;
  return (
    <section
      class="mark-script"
      aria-label={words.marking.answersOf(nameOf(script))}
      ref={root}
      onKeyDown={onKeyDown}
    >
      <div class="mark-head">
        <h2>
          <bdi>{nameOf(script)}</bdi> <code>{sheet?.code}</code>{" "}
          <LanguageTag summary={summary.value} sheet={script.sheet} />
        </h2>
        <p class="mark-total">{questions && words.marking.total(marked?.score ?? 0, outOf)}</p>
      </div>
      {sheet?.name === null && <NameBox script={script} />}
      <ol class="mark-answers">
        {questions?.map((question, index) => (
          <AnswerRow
            key={index}
            script={script}
            index={index}
            question={question}
            mark={marked?.marks[index]}
          />
        ))}
      </ol>
      <div class="mark-foot">
        <Button look="primary" icon={ArrowRight} onClick={finish}>
          {words.marking.nextPupil}
        </Button>
        {isKept && (
          <Button look="quiet" icon={UserX} onClick={() => remove(script)}>
            {words.marking.remove}
          </Button>
        )}
        <p class="soft">{words.marking.keys}</p>
      </div>
    </section>
  );
}
