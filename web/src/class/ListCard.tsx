import { FileUp, Languages, Pencil, Table2, Trash2 } from "lucide-preact";
import { useId } from "preact/hooks";
import type { ClassList } from "../engine/protocol.ts";
import { keepClassList, setClass } from "../state/index.ts";
import { Button, IconButton, Notice, toast } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { chooseList } from "./NameBox.tsx";
import { editNames, offer, PASTED_NAME } from "./offers.ts";
import { useReading } from "./useReading.ts";

/** The next list is not kept unless the teacher asks again. */
function remove(list: ClassList) {
  const keep = keepClassList.peek();
  setClass({ classList: null, keep: false });
  const run = () => setClass({ classList: list, keep });
  toast(words.class.removed, { label: words.shell.undo, run });
}

function Keep() {
  const id = useId();
  return (
    <div class="class-keep">
      <label class="class-check">
        <input
          type="checkbox"
          aria-describedby={id}
          checked={keepClassList.value}
          onChange={(event) => setClass({ keep: event.currentTarget.checked })}
        />
        {words.class.keep}
      </label>
      <p class="soft" id={id}>
        {keepClassList.value ? words.class.keepOn : words.class.keepOff}
      </p>
    </div>
  );
}

/** The class list in use. */
export function ListCard({ list }: { list: ClassList }) {
  const reading = useReading(list);
  const problems = reading?.table.problems ?? [];
  const isWrong = problems.some((problem) => problem.severity === "error");
  const count = reading?.table.rows.filter((row) => row.printed !== null).length ?? 0;
  const title = isWrong ? words.class.needsWork : words.class.pupils(count);
  const file = list.file.name === PASTED_NAME ? words.class.pasted : list.file.name;
  const show = (toProblems: boolean) => {
    offer.value = { list, toProblems };
  };
  return (
    <section class="class-section" aria-label={words.class.listTitle}>
      <div class="class-card-head">
        <div>
          <h2>{reading ? title : words.class.reading}</h2>
          <p class="soft">
            <bdi>{list.tab ? words.class.onTab(file, list.tab) : file}</bdi>
          </p>
        </div>
        <IconButton icon={FileUp} label={words.class.replace} onClick={chooseList} />
        <IconButton icon={Trash2} label={words.class.remove} onClick={() => remove(list)} />
      </div>
      <div class="class-actions">
        <Button icon={Table2} onClick={() => show(false)}>
          {words.class.seeTable}
        </Button>
        <Button icon={Languages} onClick={() => show(false)}>
          {words.class.chooseLanguages}
        </Button>
        <Button
          icon={Pencil}
          disabled={!reading?.table.rows.length}
          onClick={() => reading && editNames({ ...reading, list })}
        >
          {words.class.editNames}
        </Button>
      </div>
      {problems.length > 0 && (
        <Notice
          tone={isWrong ? "error" : "warning"}
          actions={<Button onClick={() => show(true)}>{words.class.showMe}</Button>}
        >
          {isWrong ? words.class.listMistakes : words.class.listWarnings(problems.length)}
        </Notice>
      )}
      <Keep />
    </section>
  );
}
