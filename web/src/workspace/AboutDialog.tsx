import type { Licence } from "../../bundle/licences.ts";
import { Dialog } from "../ui/index.ts";
import { words } from "../words/index.ts";

export function AboutDialog({ onClose }: { onClose: () => void }) {
  const licences: Licence[] = JSON.parse(document.getElementById("licences")?.textContent ?? "[]");
  return (
    <Dialog title={words.shell.about} onClose={onClose}>
      <div class="stack">
        <p>{words.shell.aboutText}</p>
        <p>{words.shell.aboutPrivacy}</p>
        <p>{words.shell.aboutWords}</p>
        <h3>{words.shell.licences}</h3>
        {licences.map(({ names, text }) => (
          <details key={names[0]} class="licence" lang="en" dir="ltr">
            <summary>{names.join(", ")}</summary>
            <pre>{text}</pre>
          </details>
        ))}
      </div>
    </Dialog>
  );
}
