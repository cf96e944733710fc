import { FolderOpen, Link, Lock, Plus } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Lesson } from "../engine/protocol.ts";
import { askForFiles } from "../state/disk.ts";
import { catalogue, sampleOf, showPanel } from "../state/index.ts";
import { isStorageMissing, openLink, openNew, saved } from "../state/library.ts";
import icon from "../styles/icon.svg";
import { Button, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { AboutDialog } from "../workspace/AboutDialog.tsx";
import { opener } from "../workspace/actions.tsx";
import { openDialog } from "../workspace/Dialogs.tsx";
import { AskDialog } from "./AskDialog.tsx";
import { SavedList } from "./SavedList.tsx";
import "./Gallery.css";

const { shell } = words;

function askForLink() {
  openDialog((onClose) => (
    <AskDialog
      title={shell.openLink}
      label={shell.link}
      help={shell.pasteLink}
      action={shell.open}
      onAnswer={(link) => openLink(link.replace(/^[^#]*/, ""))}
      onClose={onClose}
    />
  ));
}

/** Two worksheets with one name would download over each other. */
function unusedName(name: string, count = 1): string {
  const wanted = count > 1 ? shell.numbered(name, count) : name;
  return saved.peek().some((other) => other.name === wanted) ? unusedName(name, count + 1) : wanted;
}

function openBlank() {
  openNew({ name: unusedName(shell.untitled), yaml: catalogue.blank });
  showPanel("questions");
}

function LessonCard({ lesson }: { lesson: Lesson }) {
  const { name, title, about, ages, minutes, yaml } = lesson;
  const sample = sampleOf(yaml, false).value;
  return (
    <li class="lesson">
      <div class="lesson-picture">
        <div>{sample && <img src={sample.url} alt="" />}</div>
      </div>
      <h3>
        <button type="button" onClick={() => openNew({ name: unusedName(name), yaml })}>
          {title}
        </button>
      </h3>
      <p class="soft">{about}</p>
      <p class="lesson-facts">{shell.lessonFacts(ages, minutes, sample?.pages ?? null)}</p>
    </li>
  );
}

export function Gallery() {
  useLayoutEffect(() => document.querySelector("h1")?.focus(), []);
  return (
    <div class="gallery">
      <header>
        <img src={icon} alt="" width={44} height={44} />
        <div class="gallery-title">
          <h1 tabIndex={-1}>{shell.product}</h1>
          <p>{shell.tagline}</p>
        </div>
        <div class="gallery-actions">
          <Button icon={FolderOpen} onClick={askForFiles}>
            {shell.openFile}
          </Button>
          <Button icon={Link} onClick={askForLink}>
            {shell.openLink}
          </Button>
        </div>
      </header>
      <main>
        <p class="gallery-privacy soft">
          <Lock size={15} aria-hidden="true" />
          {shell.privacy}
        </p>
        {isStorageMissing.value && <Notice tone="warning">{shell.storage.unavailable}</Notice>}
        <SavedList />
        <section aria-labelledby="lessons-heading">
          <h2 id="lessons-heading">{shell.lessons}</h2>
          <ul class="lessons">
            <li class="lesson">
              <div class="lesson-picture">
                <div>
                  <Plus size={32} strokeWidth={1.5} aria-hidden="true" />
                </div>
              </div>
              <h3>
                <button type="button" onClick={openBlank}>
                  {shell.blank}
                </button>
              </h3>
              <p class="soft">{shell.blankAbout}</p>
            </li>
            {catalogue.lessons.map((lesson) => (
              <LessonCard key={lesson.name} lesson={lesson} />
            ))}
          </ul>
        </section>
      </main>
      <footer>
        <Button look="quiet" onClick={opener(AboutDialog)}>
          {shell.about}
        </Button>
      </footer>
    </div>
  );
}
