// What the teacher should know before they go on marking.

import type { Problem } from "../engine/protocol.ts";
import { ProblemText } from "../forms/index.ts";
import { withOneFont } from "../pages/Notices.tsx";
import { draft } from "../state/draft.ts";
import { isError } from "../state/preview.ts";
import { showPanel } from "../state/view.ts";
import { Button, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { dismissRemarks, readAnswers, remarks, tabChoice } from "./files.ts";
import { failure, rejudge } from "./judged.ts";
import { basisNow, closeMarking, isSameBasis, kept, marking } from "./kept.ts";
import { followWorksheet } from "./pupils.ts";

const MOST_SHOWN = 8;

function Problems({ title, problems }: { title: string; problems: Problem[] }) {
  const all = withOneFont(problems);
  return (
    <>
      <strong>{title}</strong>
      <ul class="mark-problems">
        {all.slice(0, MOST_SHOWN).map((problem, index) => (
          <li key={index}>
            {problem.row !== null && `${words.marking.row(problem.row)} `}
            <ProblemText
              problem={problem.remedy === "font" ? problem : { ...problem, remedy: null }}
            />
          </li>
        ))}
        {all.length > MOST_SHOWN && <li>{words.marking.more(all.length - MOST_SHOWN)}</li>}
      </ul>
    </>
  );
}

function Failure() {
  const failed = failure.value;
  if (!failed) return null;
  return typeof failed === "string" ? (
    <Notice tone="warning" actions={<Button onClick={rejudge}>{words.shell.tryAgain}</Button>}>
      {words.marking[failed]}
    </Notice>
  ) : (
    <Notice tone="error">
      <Problems title={words.marking.cannotMark} problems={failed} />
    </Notice>
  );
}

/** How the sheets being marked may differ from those that the teacher has in mind. */
function Sheets() {
  const { missesClassList, classList } = draft.value;
  const lacksList = missesClassList && !classList;
  const basis = marking.value?.basis;
  if (!basis) {
    const addList = () => {
      closeMarking();
      showPanel("class");
    };
    const action = <Button onClick={addList}>{words.shell.addClassAgain}</Button>;
    return lacksList ? (
      <Notice tone="warning" actions={action}>
        {words.shell.classNotKept}
      </Notice>
    ) : null;
  }
  const now = { ...basisNow(), ...(lacksList && { classList: basis.classList }) };
  if (isSameBasis(basis, now)) return null;
  return (
    <Notice
      tone="note"
      actions={<Button onClick={() => followWorksheet(now)}>{words.marking.follow}</Button>}
    >
      {words.marking.changedSince}
    </Notice>
  );
}

export function MarkNotices() {
  const [told, choice] = [remarks.value, tabChoice.value];
  const dismiss = (
    <Button look="quiet" onClick={dismissRemarks}>
      {words.shell.dismiss}
    </Button>
  );
  const tabs = choice?.tabs.map((tab) => (
    <Button key={tab} onClick={() => readAnswers(choice.file, tab)}>
      {tab}
    </Button>
  ));
  return (
    <div class="mark-notices" role="status">
      {kept.value?.status.value === "failed" && (
        <Notice tone="warning">{words.marking.notSaved}</Notice>
      )}
      <Failure />
      <Sheets />
      {choice && (
        <Notice tone="note" actions={[tabs, dismiss]}>
          {words.marking.whichTab(choice.file.name)}
        </Notice>
      )}
      {told && (
        <Notice tone={told.problems.some(isError) ? "error" : "warning"} actions={dismiss}>
          <Problems {...told} />
        </Notice>
      )}
    </div>
  );
}
