// How many sheets there are beside the pupils' own, and which group they are for.

import { useId } from "preact/hooks";
import type { Value } from "../engine/protocol.ts";
import { ProblemText } from "../forms/index.ts";
import { apply, group, outline, problems, setClass, spares } from "../state/index.ts";
import { Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { Count } from "./Count.tsx";

export function versionCount() {
  const field = outline.value?.fields.find(({ key }) => key === "versions");
  if (!field) return 1;
  return field.value?.type === "number" ? Number(field.value.low) : null;
}

function setVersions(count: number, isTyped: boolean) {
  const value: Value = { type: "number", low: String(count), high: String(count) };
  const edit = {
    op: "set",
    entry: null,
    key: "versions",
    value: count > 1 ? value : null,
  } as const;
  apply([edit], isTyped ? "versions" : undefined);
}

export function Versions() {
  const { versions, versionsAbout, fewerVersions, moreVersions } = words.class;
  const problem = problems.value.find(
    ({ key, severity }) => key === "versions" && severity === "error",
  );
  return (
    <Count
      labels={{ name: versions, about: versionsAbout, fewer: fewerVersions, more: moreVersions }}
      value={versionCount()}
      least={1}
      disabled={outline.value === null}
      mistake={problem && <ProblemText problem={problem} />}
      onChange={setVersions}
    />
  );
}

export function Spares() {
  const { spares: name, sparesAbout, fewerSpares, moreSpares } = words.class;
  return (
    <Count
      labels={{ name, about: sparesAbout, fewer: fewerSpares, more: moreSpares }}
      value={spares.value}
      least={0}
      onChange={(count) => setClass({ spares: count })}
    />
  );
}

/** A group that was chosen stays on offer when no entry names it, so that it can be taken off. */
export function Group() {
  const id = useId();
  const groups = new Set([...(outline.value?.groups ?? []), ...(group.value ? [group.value] : [])]);
  if (groups.size === 0) return null;
  const found = problems.value.filter(({ remedy }) => remedy === "group");
  return (
    <>
      <div class="class-setting">
        <div>
          <label for={id}>{words.class.group}</label>
          <p class="soft">{words.class.groupAbout}</p>
        </div>
        <select
          id={id}
          value={group.value ?? ""}
          aria-invalid={found.some(({ severity }) => severity === "error")}
          onChange={(event) => setClass({ group: event.currentTarget.value || null })}
        >
          <option value="">{words.class.noGroup}</option>
          {[...groups].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {found.map((problem) => (
        <Notice key={problem.message} tone={problem.severity}>
          <ProblemText problem={problem} />
        </Notice>
      ))}
    </>
  );
}
