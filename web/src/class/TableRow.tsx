import { useId } from "preact/hooks";
import type { ClassTable, Problem } from "../engine/protocol.ts";
import { catalogue } from "../state/index.ts";
import { words } from "../words/index.ts";
import { ownName } from "../words/tags.ts";
import { Remark } from "./Remark.tsx";
import type { Role } from "./roles.ts";

export type Row = ClassTable["rows"][number];

interface Props {
  row: Row;
  columns: Role[];
  hasNames: boolean;
  isTicked: boolean;
  problems: Problem[];
  /** As in the engine's row, or empty for the worksheet's own. */
  language: string;
  onTick: (isStretch: boolean) => void;
  onLanguage: (tag: string) => void;
}

function LanguageChoice({ row, language, onLanguage }: Props) {
  const isKnown = language === "" || catalogue.languages.includes(language);
  return (
    <select
      aria-label={words.class.languageOf(row.printed ?? String(row.number))}
      aria-invalid={!isKnown || undefined}
      data-chosen={language !== "" || undefined}
      value={language}
      onChange={(event) => onLanguage(event.currentTarget.value)}
    >
      <option value="">{words.class.usualLanguage}</option>
      {catalogue.languages.map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {ownName(tag)}
        </option>
      ))}
      {!isKnown && (
        <option value={language} disabled>
          {language}
        </option>
      )}
    </select>
  );
}

export function TableRow(props: Props) {
  const { row, columns, hasNames, isTicked, problems, onTick } = props;
  const id = useId();
  const isWrong = problems.some((problem) => problem.severity === "error");
  const tone = problems.length === 0 ? undefined : isWrong ? "error" : "warning";
  const state = isTicked ? "pupil" : row.isHeading ? "heading" : "leftOut";
  return (
    <>
      <tr data-state={state} data-tone={tone}>
        <th scope="row" class="class-tick">
          <label>
            <input
              type="checkbox"
              aria-label={words.class.tick(row.number)}
              aria-describedby={tone && id}
              checked={isTicked}
              onClick={(event) => onTick(event.shiftKey)}
            />
            {row.number}
            {row.isHidden && <span class="class-tag">{words.class.hidden}</span>}
          </label>
        </th>
        {hasNames && (
          <td class="class-printed">
            {state === "pupil" ? (
              <bdi>{row.printed}</bdi>
            ) : (
              <span class="class-tag">{words.class[state]}</span>
            )}
          </td>
        )}
        {hasNames && (
          <td class="class-language">{state === "pupil" && <LanguageChoice {...props} />}</td>
        )}
        {columns.map((role, column) => (
          <td key={column} class="class-cell" data-used={role !== "none" || undefined}>
            <bdi>{row.cells[column]}</bdi>
          </td>
        ))}
      </tr>
      {tone && (
        <tr class="class-note" data-tone={tone}>
          <td colSpan={columns.length + (hasNames ? 3 : 1)}>
            <div id={id}>
              {problems.map((problem) => (
                <Remark key={problem.message} problem={problem} />
              ))}
            </div>
          </td>
        </tr>
      )}
    </>
  );
}
