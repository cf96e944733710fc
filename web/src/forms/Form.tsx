import { ChevronRight } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Answer, Field, Key, Problem, Sort } from "../engine/protocol.ts";
import { apply, catalogue } from "../state/index.ts";
import { Button, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { Badge } from "./Badge.tsx";
import {
  gameOf,
  inFormOrder,
  isBookkeeping,
  isFilledIn,
  isPointless,
  valuesOf,
} from "./game/keys.ts";
import { ProblemNotice } from "./ProblemText.tsx";
import { Setting } from "./Setting.tsx";
import "./Form.css";

interface Props {
  /** Both are null for the whole sheet. */
  entry: number | null;
  sort: Sort | null;
  fields: Field[];
  strays: string[];
  isRandom: boolean;
  /** That of the first puzzle that the entry has drawn. */
  answer?: Answer;
  problems: Problem[];
}

export function Form({ entry, sort, fields, strays, isRandom, answer, problems }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const values = valuesOf(fields);
  const target = { entry, keys: sort?.keys ?? catalogue.keys, values };
  const game = gameOf(target.keys, values);
  const keys = target.keys.filter((key) => values.has(key.name) || !isPointless(key, isRandom));
  const fillers = sort?.isQuestion ? keys.filter(isFilledIn) : [];
  const problemsOf = (key: Key) => problems.filter((problem) => problem.key === key.name);
  const isAboutStray = (problem: Problem) =>
    strays.some((stray) => problem.message.startsWith(`\`${stray}\``));
  const general = problems.filter(
    (problem) => !keys.some((key) => key.name === problem.key) && !isAboutStray(problem),
  );
  const rank = (key: Key) => Number(isBookkeeping(key.name));
  const folded = keys.filter((key) => !key.common).sort((one, other) => rank(one) - rank(other));
  const setCount = folded.filter(({ name }) => values.has(name) && !isBookkeeping(name)).length;

  const setting = (key: Key) => (
    <Setting
      key={key.name}
      target={target}
      setting={key}
      field={fields.find((field) => field.key === key.name)}
      game={game}
      fillers={fillers}
      answer={answer}
      isHead={key.name === sort?.id && key.control.type !== "flag"}
      problems={problemsOf(key)}
    />
  );
  const removeStray = (key: string) => {
    root.current?.focus();
    apply([{ op: "set", entry, key, value: null }]);
  };
  return (
    <div class="form" ref={root} tabIndex={-1}>
      {general.map((problem, index) => (
        <ProblemNotice key={index} problem={problem} />
      ))}
      {strays.map((stray) => (
        <Notice
          key={`stray ${stray}`}
          tone="error"
          actions={
            <Button onClick={() => removeStray(stray)}>{words.forms.removeStray(stray)}</Button>
          }
        >
          {words.forms.stray(stray)}
        </Notice>
      ))}
      {inFormOrder(keys.filter((key) => key.common)).map(setting)}
      {folded.length > 0 && (
        <details key="folded" class="form-more">
          <summary>
            <ChevronRight size={16} aria-hidden="true" />
            {words.forms.moreSettings}
            {setCount > 0 && <span class="badge">{words.forms.setCount(setCount)}</span>}
            <Badge problems={folded.flatMap(problemsOf)} />
          </summary>
          <div class="form">{folded.map(setting)}</div>
        </details>
      )}
    </div>
  );
}
