// How many sheets there are beside the pupils' own, and which group they are for.

import { useId } from "preact/hooks";
import type { Problem } from "../engine/protocol.ts";
import { Stepper } from "../forms/controls/Stepper.tsx";
import { wholeScale } from "../forms/controls/scales.ts";
import { exactly } from "../forms/values.ts";
import { apply, group, outline, problems, setClass, spares } from "../state/index.ts";
import { words } from "../words/index.ts";
import { Remark } from "./Remark.tsx";

/** The engine's limit on versions, pupils and spares. */
const MOST = 10_000;

function Remarks({ id, found }: { id: string; found: Problem[] }) {
  return (
    <div id={id} class="class-remarks" hidden={found.length === 0}>
      {found.map((problem) => (
        <Remark key={problem.message} problem={problem} />
      ))}
    </div>
  );
}

function ariaFor(id: string, found: Problem[]) {
  const isWrong = found.some(({ severity }) => severity === "error");
  return { "aria-invalid": isWrong || undefined, "aria-describedby": `${id}-about ${id}-remarks` };
}

interface CountProps {
  label: string;
  about: string;
  /** Null if it cannot be read. */
  count: number | null;
  least: number;
  found: Problem[];
  onChange: (digits: string, merge?: string) => void;
}

function Count({ label, about, count, least, found, onChange }: CountProps) {
  const id = useId();
  return (
    <>
      <div class="class-setting">
        <div>
          <span class="class-label">{label}</span>
          <p class="soft" id={`${id}-about`}>
            {about}
          </p>
        </div>
        <Stepper
          {...{ label, onChange }}
          number={String(count ?? "")}
          scale={wholeScale(least, MOST)}
          aria={ariaFor(id, found)}
        />
      </div>
      <Remarks id={`${id}-remarks`} found={found} />
    </>
  );
}

export function versionCount() {
  const field = outline.value?.fields.find(({ key }) => key === "versions");
  if (!field) return 1;
  return field.value?.type === "number" ? Number(field.value.low) : null;
}

function setVersions(digits: string, merge?: string) {
  const value = digits === "1" ? null : exactly(digits);
  apply([{ op: "set", entry: null, key: "versions", value }], merge);
}

export function Versions() {
  if (!outline.value) return <p class="soft">{words.class.textBroken}</p>;
  return (
    <Count
      label={words.class.versions}
      about={words.class.versionsAbout}
      count={versionCount()}
      least={1}
      found={problems.value.filter(({ key }) => key === "versions")}
      onChange={setVersions}
    />
  );
}

export function Spares() {
  return (
    <Count
      label={words.class.spares}
      about={words.class.sparesAbout}
      count={spares.value}
      least={0}
      found={[]}
      onChange={(digits, merge) => setClass({ spares: Number(digits) }, merge)}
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
          <label class="class-label" for={id}>
            {words.class.group}
          </label>
          <p class="soft" id={`${id}-about`}>
            {words.class.groupAbout}
          </p>
        </div>
        <select
          id={id}
          value={group.value ?? ""}
          {...ariaFor(id, found)}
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
      <Remarks id={`${id}-remarks`} found={found} />
    </>
  );
}
