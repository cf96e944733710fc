import { problems } from "../state/index.ts";
import { reveal } from "../state/reveal.ts";
import { Button, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";

/** Leads to the teacher's own texts that some pupil would get in another language. */
export function Untranslated() {
  const found = problems.value.filter((problem) => problem.languages.length > 0);
  const [first] = found;
  if (!first) return null;
  const show = <Button onClick={() => reveal(first)}>{words.class.showMe}</Button>;
  return (
    <Notice tone="warning" actions={show}>
      {words.class.untranslated(found.length)}
    </Notice>
  );
}
