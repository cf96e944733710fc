import { FolderOpen, Link, Lock, Plus } from "lucide-preact";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { engineCatalogue } from "../engine/local.ts";
import type { Lesson } from "../engine/protocol.ts";
import { askForFiles } from "../state/disk.ts";
import { sampleOf, showPanel } from "../state/index.ts";
import { isStorageMissing, openLink, openNew, saved } from "../state/library.ts";
import { tagFor, titleOf, withLanguage } from "../state/texts.ts";
import { outlineOf } from "../state/worksheet.ts";
import icon from "../styles/icon.svg";
import { Button, Notice } from "../ui/index.ts";
import { fromEngine, language, words } from "../words/index.ts";
import { AboutDialog } from "../workspace/AboutDialog.tsx";
import { opener } from "../workspace/actions.tsx";
import { openDialog } from "../workspace/Dialogs.tsx";
import { AskDialog } from "./AskDialog.tsx";
import { LanguageChoice } from "./LanguageChoice.tsx";
import { SavedList } from "./SavedList.tsx";
import "./Gallery.css";

function askForLink() {
  openDialog((onClose) => (
    <AskDialog
      title={words.shell.openLink}
      label={words.shell.link}
      help={words.shell.pasteLink}
      action={words.shell.open}
      onAnswer={(link) => openLink(link.replace(/^[^#]*/, ""))}
      onClose={onClose}
    />
  ));
}

/** Two worksheets with one name would download over each other. */
function unusedName(name: string, count = 1): string {
  const wanted = count > 1 ? words.shell.numbered(name, count) : name;
  return saved.peek().some((other) => other.name === wanted) ? unusedName(name, count + 1) : wanted;
}

function openBlank() {
  const yaml = withLanguage(engineCatalogue.blank, language.peek());
  openNew({ name: unusedName(words.shell.untitled), yaml });
  showPanel("questions");
}

/** The lesson in this language, if it has that. Its title tells. */
function translated({ yaml }: Lesson, tag: string): string | null {
  if (tag === "en") return yaml;
  const title = titleOf(outlineOf(yaml));
  const tags = title?.type === "translated" ? title.texts.map((its) => its.language) : [];
  return tagFor(tag, tags) ? withLanguage(yaml, tag) : null;
}

function LessonCard({ lesson }: { lesson: Lesson }) {
  const { name, title, about, youngest, oldest, minutes } = lesson;
  const { shell } = words;
  const own = useMemo(() => translated(lesson, language.value), [lesson, language.value]);
  const yaml = own ?? lesson.yaml;
  const sample = sampleOf(yaml, false).value;
  const facts = [
    oldest === null ? shell.agesFrom(youngest) : shell.ages(youngest, oldest),
    shell.minutes(minutes),
    sample && shell.pages(sample.pages),
    own === null && shell.inEnglish,
  ].filter(Boolean);
  return (
    <li class="lesson">
      <div class="lesson-picture">
        <div>{sample && <img src={sample.url} alt="" />}</div>
      </div>
      <h3>
        <button type="button" onClick={() => openNew({ name: unusedName(name), yaml })}>
          {fromEngine(title)}
        </button>
      </h3>
      <p class="soft">{fromEngine(about)}</p>
      <p class="lesson-facts">
        {facts.map((fact, index) => (
          <Fragment key={index}>
            {index > 0 && " · "}
            <span>{fact}</span>
          </Fragment>
        ))}
      </p>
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
          <h1 tabIndex={-1}>{words.shell.product}</h1>
          <p>{words.shell.tagline}</p>
        </div>
        <div class="gallery-actions">
          <LanguageChoice />
          <Button icon={FolderOpen} onClick={askForFiles}>
            {words.shell.openFile}
          </Button>
          <Button icon={Link} onClick={askForLink}>
            {words.shell.openLink}
          </Button>
        </div>
      </header>
      <main>
        <p class="gallery-privacy soft">
          <Lock size={15} aria-hidden="true" />
          {words.shell.privacy}
        </p>
        {isStorageMissing.value && (
          <Notice tone="warning">{words.shell.storage.unavailable}</Notice>
        )}
        <SavedList />
        <section aria-labelledby="lessons-heading">
          <h2 id="lessons-heading">{words.shell.lessons}</h2>
          <ul class="lessons">
            <li class="lesson">
              <div class="lesson-picture">
                <div>
                  <Plus size={32} strokeWidth={1.5} aria-hidden="true" />
                </div>
              </div>
              <h3>
                <button type="button" onClick={openBlank}>
                  {words.shell.blank}
                </button>
              </h3>
              <p class="soft">{words.shell.blankAbout}</p>
            </li>
            {engineCatalogue.lessons.map((lesson) => (
              <LessonCard key={lesson.name} lesson={lesson} />
            ))}
          </ul>
        </section>
      </main>
      <footer>
        <Button look="quiet" onClick={opener(AboutDialog)}>
          {words.shell.about}
        </Button>
      </footer>
    </div>
  );
}
