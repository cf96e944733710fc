// One open worksheet: its history, and keeping it saved.

import { signal } from "@preact/signals";
import { text } from "../engine/local.ts";
import type { ClassList, NamedBytes, Outline } from "../engine/protocol.ts";
import * as database from "../storage/database.ts";
import { toast } from "../ui/messages.ts";
import { words } from "../words/index.ts";
import { History } from "./history.ts";
import { inLanguage, languageOf, titleOf } from "./texts.ts";

export interface Draft {
  name: string;
  yaml: string;
  pictures: NamedBytes[];
  classList: ClassList | null;
  keepClassList: boolean;
  /** It had a class list when it was saved, and the teacher has not yet said what to do. */
  missesClassList: boolean;
  spares: number;
  group: string | null;
}

export const emptyDraft: Draft = {
  name: "",
  yaml: "",
  pictures: [],
  classList: null,
  keepClassList: false,
  missesClassList: false,
  spares: 0,
  group: null,
};

/** The entry whose form is open. */
export const selected = signal<number | null>(null);

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}

/** Null also if the text crashes the engine, which must not stop it being edited and saved. */
export function outlineOf(yaml: string): Outline | null {
  try {
    return text("outline", { yaml });
  } catch {
    return null;
  }
}

export function draftOf({ record, pictures }: database.Loaded): Draft {
  const { name, yaml, classList, spares, group, hadClass = false } = record;
  const keepClassList = classList !== null;
  const missesClassList = hadClass && !keepClassList;
  return { name, yaml, pictures, classList, keepClassList, missesClassList, spares, group };
}

function hasClass(draft: Draft) {
  return draft.classList !== null || draft.missesClassList;
}

function keptList(draft: Draft) {
  return draft.keepClassList ? draft.classList : null;
}

export function recordOf(id: string, draft: Draft): database.Saved {
  const { name, yaml, spares, group } = draft;
  const outline = outlineOf(yaml);
  const value = inLanguage(titleOf(outline), languageOf(outline));
  const title = value?.type === "text" ? value.text : "";
  const stamp = { format: database.FORMAT, id, revision: freshId(), savedAt: Date.now() };
  return {
    ...stamp,
    name,
    title,
    yaml,
    spares,
    group,
    classList: keptList(draft),
    hadClass: hasClass(draft),
  };
}

function savesAlike(one: Draft, other: Draft) {
  const keys = ["name", "yaml", "pictures", "spares", "group"] as const;
  const isSameClass = keptList(one) === keptList(other) && hasClass(one) === hasClass(other);
  return keys.every((key) => one[key] === other[key]) && isSameClass;
}

export class Worksheet {
  readonly history: History<Draft, number | null>;
  /** It changes if this becomes a copy, after a conflict with another tab. */
  readonly id = signal("");
  readonly status = signal<"untouched" | "saving" | "saved" | "failed" | "deleted">("untouched");
  /** Why the last save failed. It stays while the next is tried. */
  readonly failure = signal<"full" | "unavailable" | null>(null);
  /** Settles when no save is under way. */
  settled = Promise.resolve();
  /** What need not be saved: the last that was, or the lesson as it came. */
  private baseline: Draft | null;

  constructor(
    id: string,
    draft: Draft,
    private revision: string | null = null,
  ) {
    this.id.value = id;
    this.baseline = draft;
    this.history = new History(draft, selected);
    if (revision) this.status.value = "saved";
    this.history.value.subscribe(() => this.save());
  }

  get draft() {
    return this.history.value.peek();
  }

  get hasFailed() {
    return this.failure.value !== null;
  }

  /** Saves it even if it has not been changed. */
  keep() {
    this.baseline = null;
    this.save();
  }

  /** Takes up another tab's changes, as a step that can be undone. */
  async follow() {
    const { revision } = this;
    const loaded = await database.load(this.id.peek()).catch(() => undefined);
    if (revision !== this.revision || this.needsSaving() || this.status.peek() === "saving") return;
    // The next change saves it again.
    if (loaded === null && revision) this.status.value = "deleted";
    if (!loaded || loaded.record.format > database.FORMAT) return;
    if (loaded.record.revision === revision) return;
    const theirs = draftOf(loaded);
    this.revision = loaded.record.revision;
    this.baseline = { ...theirs, classList: theirs.classList ?? this.draft.classList };
    this.status.value = "saved";
    this.history.change(this.baseline, "another tab");
  }

  private needsSaving() {
    return !this.baseline || !savesAlike(this.draft, this.baseline);
  }

  private save() {
    if (this.status.peek() === "saving") return;
    if (this.needsSaving()) {
      this.status.value = "saving";
      this.settled = this.saveUntilCurrent();
    } else {
      this.status.value = this.revision ? "saved" : "untouched";
      this.failure.value = null;
    }
  }

  private async saveUntilCurrent() {
    try {
      while (this.needsSaving()) await this.write(this.draft);
      this.status.value = "saved";
      this.failure.value = null;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.status.value = "failed";
      this.failure.value = isFull ? "full" : "unavailable";
    }
  }

  private async write(draft: Draft) {
    const { pictures } = draft;
    const record = recordOf(this.id.peek(), draft);
    const hasNewPictures = pictures !== this.baseline?.pictures;
    if (await database.save({ record, pictures }, this.revision, hasNewPictures)) {
      this.revision = record.revision;
      this.baseline = draft;
      return;
    }
    const name = words.shell.copyOf(draft.name);
    this.id.value = freshId();
    this.revision = null;
    this.baseline = null;
    this.history.value.value = { ...this.draft, name };
    toast(words.shell.conflict(name));
  }
}
