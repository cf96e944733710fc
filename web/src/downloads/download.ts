import type { Format, MadeFile, Part, Problem } from "../engine/protocol.ts";
import { saveFile, zipOf } from "../storage/files.ts";
import { toast } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { files, make } from "./make.ts";

export type Paged = "pdf" | "docx" | "html" | "md" | "tex";
export type Extra = Exclude<Format, Paged> | "grid";
/** One thing that the teacher can ask for. */
export type Item = `${Part} ${Paged}` | Extra;

export interface Options {
  duplex: boolean;
  split: boolean;
  pupil: number | null;
}

async function filesOf(item: Item, options: Partial<Options>): Promise<MadeFile[]> {
  // The grid comes with a class's key in any format, and Markdown needs no fonts.
  const [format, part] = (item === "grid" ? "key md" : item).split(" ").reverse() as [
    Format,
    Part?,
  ];
  const made = await files({ ...options, formats: [format], parts: part ? [part] : [] });
  return made.filter(({ name }) => name.endsWith(".csv") === (item === "grid"));
}

/** Saves one file as it is, and several as a zip. Null if nothing was saved. */
export async function download(items: Item[], options: Partial<Options> = {}) {
  const result = await make(words.shell.notMade.download, async ({ name }) => {
    const made: MadeFile[] = [];
    for (const item of items) made.push(...(await filesOf(item, options)));
    const file = made.length === 1 && made[0] ? made[0] : zipOf(`${name}-files.zip`, made);
    const notes = new Map<string, Problem>();
    for (const note of made.flatMap((file) => file.notes))
      notes.set(`${note.entry} ${note.message}`, note);
    return { file, notes: [...notes.values()] };
  });
  if (result) saveFile(result.file);
  return result && { name: result.file.name, notes: result.notes };
}

export async function downloadPdf(part: Part) {
  const saved = await download([`${part} pdf`]);
  if (saved) toast(words.shell.downloaded(saved.name));
}
