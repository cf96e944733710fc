// What is kept in the browser. Every later release must open it: see tests/frozen.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { ClassList, NamedBytes } from "../engine/protocol.ts";

export const FORMAT = 1;

export interface Saved {
  format: number;
  id: string;
  /** New with each save, so that a tab can tell when another has written. */
  revision: string;
  savedAt: number;
  name: string;
  /** For the list, which does not read the spec. */
  title: string;
  yaml: string;
  spares: number;
  group: string | null;
  /** Null unless the teacher asked for it to be kept. */
  classList: ClassList | null;
  /** Whether it was made for a class list, kept or not. */
  hadClass?: boolean;
}

export interface Loaded {
  record: Saved;
  pictures: NamedBytes[];
}

interface Schema extends DBSchema {
  worksheets: { key: string; value: Saved };
  /** Apart from the worksheets, so that typing does not rewrite them. */
  pictures: { key: string; value: { id: string; pictures: NamedBytes[] } };
  fonts: { key: string; value: NamedBytes };
}

const NAME = "worksheet-editor";
const channel = new BroadcastChannel(NAME);
let opened: Promise<IDBPDatabase<Schema>> | null = null;

async function database() {
  const forget = () => {
    opened = null;
  };
  opened ??= openDB<Schema>(NAME, 1, {
    upgrade(created) {
      created.createObjectStore("worksheets", { keyPath: "id" });
      created.createObjectStore("pictures", { keyPath: "id" });
      created.createObjectStore("fonts", { keyPath: "name" });
    },
    // A later release, in another tab, cannot upgrade it until this one lets go.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

async function transaction<Mode extends "readonly" | "readwrite">(mode: Mode) {
  const begun = (await database()).transaction(["worksheets", "pictures"], mode);
  // The request that failed reports the same error.
  begun.done.catch(() => {});
  return begun;
}

/** Calls back when another tab has changed anything. */
export function onChangeElsewhere(listener: () => void) {
  channel.addEventListener("message", listener);
  // A tab that was asleep may have missed the message.
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

export async function list(): Promise<Saved[]> {
  return (await database()).getAll("worksheets");
}

export async function load(id: string): Promise<Loaded | null> {
  const reading = await transaction("readonly");
  const record = await reading.objectStore("worksheets").get(id);
  const held = await reading.objectStore("pictures").get(id);
  return record ? { record, pictures: held?.pictures ?? [] } : null;
}

/** Writes nothing and gives false if the stored revision is not `base`. */
export async function save(loaded: Loaded, base: string | null, hasNewPictures: boolean) {
  const { record, pictures } = loaded;
  const writing = await transaction("readwrite");
  const stored = await writing.objectStore("worksheets").get(record.id);
  if (stored && stored.revision !== base) return false;
  if (!stored || hasNewPictures) {
    await writing.objectStore("pictures").put({ id: record.id, pictures });
  }
  await writing.objectStore("worksheets").put(record);
  await writing.done;
  channel.postMessage(null);
  return true;
}

export async function remove(id: string) {
  const writing = await transaction("readwrite");
  await writing.objectStore("worksheets").delete(id);
  await writing.objectStore("pictures").delete(id);
  await writing.done;
  channel.postMessage(null);
}

export async function loadFonts(): Promise<NamedBytes[]> {
  return (await database()).getAll("fonts");
}

export async function saveFont(font: NamedBytes) {
  await (await database()).put("fonts", font);
  channel.postMessage(null);
}

export async function removeFont(name: string) {
  await (await database()).delete("fonts", name);
  channel.postMessage(null);
}
