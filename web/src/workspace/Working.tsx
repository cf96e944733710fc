import { foreground } from "../engine/session.ts";
import { Button } from "../ui/index.ts";
import { words } from "../words/index.ts";
import "./Working.css";

/** Shows only while work is taking long. */
export function Working() {
  const { thread } = foreground;
  if (!thread.isSlow.value) return null;
  const progress = thread.progress.value;
  const sentence = progress ? words.shell.tasks[progress.task] : words.shell.working;
  return (
    <div class="working">
      <p role="status">{sentence}</p>
      {progress && progress.total > 0 ? (
        <progress key="known" aria-label={sentence} value={progress.done} max={progress.total} />
      ) : (
        <progress key="unknown" aria-label={sentence} />
      )}
      <Button onClick={() => thread.cancel()}>{words.shell.cancel}</Button>
    </div>
  );
}
