import { Download } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../engine/protocol.ts";
import { ProblemText } from "../forms/index.ts";
import { answers, sheet, summary } from "../state/index.ts";
import { Button, Dialog, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { Working } from "../workspace/Working.tsx";
import { download, type Extra, type Item } from "./download.ts";
import "./FormatsDialog.css";

const PARTS = ["worksheet", "key", "handout"] as const;
const PAGED = ["pdf", "docx", "html", "md", "tex"] as const;
const EXTRAS: Extra[] = ["grid", "board", "moodle", "qti"];

type Tick = Item | "duplex" | "split" | "pupil";
type Box = (tick: Tick) => { checked: boolean; onChange: () => void };

function Choice({ label, about, ...box }: { label: string; about: string } & ReturnType<Box>) {
  return (
    <label class="format-choice">
      <input type="checkbox" {...box} />
      <span>
        {label} <span class="soft">{about}</span>
      </span>
    </label>
  );
}

function Documents({ box }: { box: Box }) {
  const { documents, formats, parts, partAbout, partAs } = words.shell;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{documents}</th>
          {PAGED.map((format) => (
            <th key={format} scope="col">
              {formats[format]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PARTS.map((part) => (
          <tr key={part}>
            <th scope="row">
              {parts[part]} <span class="soft">{partAbout[part]}</span>
            </th>
            {PAGED.map((format) => (
              <td key={format}>
                <label>
                  <input
                    type="checkbox"
                    aria-label={partAs(parts[part], formats[format])}
                    {...box(`${part} ${format}`)}
                  />
                </label>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Which of the teacher's own answers a handout leaves untranslated. */
function answerOf({ entry, part, languages }: Problem) {
  const answer = answers.value.filter((its) => its.entry === entry)[part ?? 0];
  return languages.length > 0 && answer && `${words.forms.answerTo(words.forms.label(answer))} `;
}

export function FormatsDialog({ onClose }: { onClose: () => void }) {
  const [ticks, setTicks] = useState<Tick[]>([]);
  const [isBusy, setBusy] = useState(false);
  const [saved, setSaved] = useState<Awaited<ReturnType<typeof download>>>(null);
  const outcome = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (saved) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [saved]);

  const sheets = summary.value?.sheets ?? [];
  const pupil = sheets[sheet.value]?.name;
  const extras = EXTRAS.filter((extra) => extra !== "grid" || sheets.length > 1 || pupil);
  const items = [...PARTS.flatMap((part) => PAGED.map((f) => `${part} ${f}` as const)), ...extras];
  const has = (tick: Tick) => ticks.includes(tick);
  const box: Box = (tick) => ({
    checked: has(tick),
    onChange: () => setTicks(has(tick) ? ticks.filter((one) => one !== tick) : [...ticks, tick]),
  });
  const start = async () => {
    if (isBusy) return;
    setBusy(true);
    setSaved(null);
    const only = has("pupil") ? sheet.peek() : null;
    const options = { duplex: has("duplex"), split: has("split"), pupil: only };
    setSaved(await download(items.filter(has), options));
    setBusy(false);
  };

  const footer = (
    <>
      <Working />
      <p class="soft format-note">{words.shell.zipNote}</p>
      <Button
        look="primary"
        icon={Download}
        disabled={!items.some(has)}
        aria-disabled={isBusy}
        onClick={start}
      >
        {words.shell.downloadChosen}
      </Button>
    </>
  );
  return (
    <Dialog title={words.shell.otherFormats} onClose={onClose} footer={footer}>
      <div class="formats">
        <Documents box={box} />
        <fieldset>
          <legend>{words.shell.extrasHeading}</legend>
          {extras.map((extra) => (
            <Choice key={extra} {...words.shell.extras[extra]} {...box(extra)} />
          ))}
        </fieldset>
        {sheets.length > 1 && (
          <fieldset>
            <legend>{words.shell.classOptions}</legend>
            <Choice {...words.shell.duplex} {...box("duplex")} />
            <Choice {...words.shell.split} {...box("split")} />
            {pupil && (
              <Choice
                label={words.shell.onlyPupil(pupil)}
                about={words.shell.onlyPupilAbout}
                {...box("pupil")}
              />
            )}
          </fieldset>
        )}
        <div role="status" ref={outcome}>
          {saved && (
            <Notice tone="note">
              <p>{words.shell.downloaded(saved.name)}</p>
              {saved.notes.map((note, index) => (
                <p key={index}>
                  {answerOf(note)}
                  <ProblemText problem={note} />
                </p>
              ))}
            </Notice>
          )}
        </div>
      </div>
    </Dialog>
  );
}
