// What the engine is asked and what it answers. src/editor/ holds the other side.

/** A peg's letter, from "A". */
export type Peg = string;
/** A move, written "A>C". */
export type Move = string;
/** A whole number as digits, since it may be too large for a double. */
export type Digits = string;
/** From and to, in the UTF-16 units that JavaScript counts. */
export type Range = [number, number];

/** What a key takes. */
export type Control =
  | { type: "line" }
  /** Markdown, which may hold pictures and `{discs}`. */
  | { type: "prose" }
  /** The name of a picture, as a text value. */
  | { type: "picture" }
  | { type: "font" }
  | { type: "flag" }
  | { type: "word"; words: string[] }
  /** With `range`, it may be drawn from between two numbers. */
  | { type: "number"; least: number; most: number | null; range: boolean }
  /** A text value such as "10.5". */
  | { type: "decimal"; least: number; most: number }
  /** A number or a range of them, or a text value such as "1/3" or "0.5". */
  | { type: "rate" }
  /** A text value such as "1 hour". */
  | { type: "time" }
  /** A tower, or with `scattered` also a position. */
  | { type: "position"; scattered: boolean }
  /** From one peg to another, legal or not. Its value holds that one move. */
  | { type: "move" }
  /** Legal moves, each following the last. */
  | { type: "game" }
  /** One value or several. Its value is always a list. */
  | { type: "list"; item: Control; most: number }
  /** The word "random", or else the value. */
  | { type: "or-random"; given: Control }
  | { type: "either"; options: Control[] }
  /** A flag for the built-in hint, or Markdown. */
  | { type: "hint" }
  /** The teacher's own answer, as a text value. */
  | { type: "answer" };

export type Value =
  | { type: "text"; text: string }
  | { type: "flag"; on: boolean }
  | { type: "word"; word: string }
  /** A fixed number has `low` and `high` alike. */
  | { type: "number"; low: Digits; high: Digits }
  | { type: "tower"; peg: Peg }
  /** Each disc's peg, smallest disc first. */
  | { type: "position"; pegs: Peg[] }
  | { type: "moves"; moves: Move[] }
  | { type: "list"; items: Value[] }
  /** The teacher's own words, once for each language. Changing one leaves the others as typed. */
  | { type: "translated"; texts: InLanguage[] };

export interface InLanguage {
  /** Its tag, as typed. */
  language: string;
  /** Null if nothing follows the tag. */
  value: Value | null;
}

export interface Key {
  name: string;
  /** In a teacher's words. */
  label: string;
  help: string | null;
  control: Control;
  /** It holds the teacher's own words, which may be given in several languages. */
  isTranslatable: boolean;
  /** Shown before the settings that are folded away. */
  common: boolean;
  /** A new entry is unsound without it, unless another key says as much. */
  required: boolean;
  /** The keys that cannot stand beside it. */
  replaces: string[];
  /** What it is when the spec leaves it out, where that is a fixed value. */
  usual: Value | null;
  /** A sound value to start from. */
  example: Value;
}

/** A kind of question or panel. */
export interface Sort {
  /** "kind:minimum-moves", "show:map", "parts", "section", "note" or "page_break". */
  id: string;
  isQuestion: boolean;
  label: string;
  about: string;
  /** Without `kind` or `show`, which the sort fixes. */
  keys: Key[];
  /** The names of those that it has as a part, or none if it cannot be one. */
  partKeys: string[];
  /** A spec that holds only what inserting one gives, for `sample`. */
  sample: string;
}

export interface Lesson {
  name: string;
  title: string;
  about: string;
  /** The ages that it suits. */
  youngest: number;
  oldest: number | null;
  minutes: number;
  yaml: string;
}

export interface Catalogue {
  /** The keys of the whole spec. */
  keys: Key[];
  sorts: Sort[];
  lessons: Lesson[];
  /** The spec of a blank sheet. */
  blank: string;
  /** The moves that each set of rules allows: `ways["cyclic"][4]` for four pegs. */
  ways: Record<string, Record<number, Move[]>>;
}

export interface Field {
  /** The key's proper name, however the spec spells it. */
  key: string;
  /** Null if it cannot be read. */
  value: Value | null;
  typed: string;
}

/** One item of the spec's list, or one part of a question. */
export interface Entry {
  /** Null if it does not say what it is. */
  sort: string | null;
  fields: Field[];
  /** Keys that it does not take, as typed. `set` with a null value removes one. */
  strays: string[];
  isRandom: boolean;
  /** Empty unless it is a question with parts. */
  parts: Entry[];
  range: Range;
}

export interface Outline {
  fields: Field[];
  strays: string[];
  entries: Entry[];
  /** The groups that its entries name. */
  groups: string[];
}

/** With `within`, it changes that entry's parts, and its other indexes count them. */
export type Edit = Operation & { within?: number };

type Operation =
  /** A null entry is the whole spec, and a null value removes the key. */
  | { op: "set"; entry: number | null; key: string; value: Value | null }
  | { op: "insert"; at: number; sort: string }
  /** The copy goes just after it, and draws its own numbers. */
  | { op: "duplicate"; entry: number }
  | { op: "remove"; entry: number }
  /** `to` is its index afterwards. */
  | { op: "move"; entry: number; to: number };

export interface Completions {
  /** What the chosen option replaces. */
  range: Range;
  options: { label: string; insert: string; about: string | null; formLabel: string | null }[];
}

/** A way out that the editor must offer in its own words. */
export type Remedy =
  "font" | "picture" | "group" | "group-quiz" | "columns" | "rows" | "tab" | "split" | "lesson";

export interface Problem {
  severity: "error" | "warning" | "note";
  /** Both may quote keys and values in backticks. */
  message: string;
  hint: string | null;
  remedy: Remedy | null;
  /** Where it is in the spec, as far as that is known. */
  range: Range | null;
  entry: number | null;
  /** Its index among that entry's parts. */
  part: number | null;
  key: string | null;
  /** The key within that key's value: for a text, the language that is at fault. */
  innerKey: string | null;
  /** The number of a row of the class list. */
  row: number | null;
  /** The path of a picture that is missing. */
  picture: string | null;
  /** The languages that one of the teacher's own texts lacks. */
  languages: string[];
}

/** Columns count from 0. */
export interface ClassChoices {
  /** One column, or the first names' and then those of the surnames. */
  name: number[];
  id: number | null;
  group: number | null;
  textSize: number | null;
  /** This and `languages` are not in a list that an earlier release saved. */
  language?: number | null;
  /** The numbers of the rows that are pupils. */
  rows: number[];
  /** By a row's number, the tag that wins over its cell. An empty one is the worksheet's language. */
  languages?: Record<number, string>;
}

export interface ClassTable {
  /** A workbook's tabs, and the one that was read. */
  tabs: string[];
  tab: string | null;
  /** Empty if the file could not be read at all, or a tab must be chosen first. */
  rows: {
    number: number;
    cells: string[];
    isHeading: boolean;
    isHidden: boolean;
    printed: string | null;
    /** The tag of the pupil's own language, or what their cell says if it names none. */
    language: string | null;
  }[];
  /** What was asked for, or else what the engine made of the file. `name` is empty if unclear. */
  choices: ClassChoices;
  problems: Problem[];
}

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export interface ClassList {
  file: NamedBytes;
  /** Left out unless the teacher has chosen one. */
  tab?: string;
  /** Null leaves it to the engine, as the command does. */
  choices: ClassChoices | null;
}

export interface Summary {
  title: string;
  /** The key's. */
  language: string;
  /** In points. */
  paper: { name: string; width: number; height: number };
  /** `name` is the pupil's, and `number` a version's or a spare's. */
  sheets: {
    name: string | null;
    id?: string;
    number: number | null;
    code: string;
    group: string | null;
    language: string;
  }[];
  /** How many of the sheets differ from one another. */
  different: number;
  fewAnswers: FewAnswers[];
}

/** What a question is called on the sheet. */
export interface Label {
  number: number;
  /** A letter, if it is one of several parts. */
  part?: string;
}

/** A random question on which many pupils have the same answer. */
export interface FewAnswers extends Label {
  entry: number;
  sheets: number;
  answers: number;
  /** How many sheets have the commonest answer. */
  sharing: number;
}

export interface Built {
  /** Null if there are errors. The engine then keeps showing the last workbook that built. */
  summary: Summary | null;
  problems: Problem[];
}

export interface Answer extends Label {
  entry: number;
  /** With the right option's letter, for multiple choice. */
  text: string;
  checked: "search" | "level-search" | "formula" | "none";
  /** By key, what it is for this puzzle while the spec leaves it out. */
  usual: Record<string, number>;
}

export type Part = "worksheet" | "key" | "handout";
export type Format = "pdf" | "html" | "md" | "docx" | "tex" | "board" | "moodle" | "qti";

/** One sheet's pages, or with a null sheet the whole file's. */
export interface View {
  part: Part;
  sheet: number | null;
}

export interface Page {
  /** A whole SVG file with no script, for an `<img>`. */
  svg: string;
  /** Its words, for a screen reader. */
  text: string;
  /** Where each question lies, in points. */
  regions: { entry: number; left: number; top: number; width: number; height: number }[];
}

export interface MadeFile extends NamedBytes {
  pages: number | null;
  notes: Problem[];
}

/** What is recorded of one answer. */
export interface Written {
  /** One for the whole answer, or one for each blank. With none, it is left to mark by hand. */
  cells?: string[];
  /** The teacher's, which wins. */
  score?: number | null;
  /** A spreadsheet has changed it past knowing. */
  isSpoilt?: boolean;
}

/** One pupil's work. */
export interface Script {
  /** The index of the sheet that they did, and of the one that has their name. */
  sheet: number;
  listed: number | null;
  name: string;
  id: string | null;
  answers: Written[];
}

/** A question, for whoever marks it. */
export interface Asked {
  /** Such as "2(a)". */
  label: string;
  /** Its kind's label. */
  about: string;
  answer: string;
  blanks: number;
  outOf: number;
  isOpen: boolean;
}

/** What the judge says, whatever score the teacher gave. */
export interface Mark {
  verdict: "right" | "partly" | "wrong" | "blank" | "unread" | "by-hand";
  score: number | null;
  error: string | null;
  /** Where a route first goes wrong. */
  fault: string | null;
}

export interface MarkedScript {
  /** With the teacher's scores, and without the answers that are `waiting` for one. */
  score: number;
  outOf: number;
  waiting: number;
  marks: Mark[];
}

/** These only read text or copy bytes, and are quick enough for the page's own thread. */
export interface TextCalls {
  catalogue(request: object): Catalogue;
  /** A file's text, whatever its encoding and line endings. */
  decode(request: { file: NamedBytes }): string;
  /** A picture's file with the same pixels, and no record of where or when it was taken. */
  withoutMetadata(request: { file: NamedBytes }): NamedBytes;
  /** Null if the text is too broken to show as a form. */
  outline(request: { yaml: string }): Outline | null;
  /** The text after these edits, with its comments, order and spelling kept. */
  edit(request: { yaml: string; edits: Edit[] }): string;
  complete(request: { yaml: string; at: number }): Completions | null;
}

/** These may take long, or run out of memory, and belong in a worker. */
export interface WorkCalls {
  /** Replaces the pictures and the fonts that later builds may use. */
  supply(request: { pictures: NamedBytes[]; fonts: NamedBytes[] }): null;
  readClass(request: ClassList): ClassTable;
  /** `name` starts the names of the files. A spec with no entries builds an empty sheet. */
  build(request: {
    name: string;
    yaml: string;
    classList: ClassList | null;
    spares: number;
    group: string | null;
  }): Built;
  answers(request: { sheet: number }): Answer[];
  /** Lays out the pages for `page`. A letter that no font has is among the problems. */
  layOut(request: View): { pages: number; problems: Problem[] };
  page(request: { index: number }): Page;
  /** The pages of the whole PDF, unless a letter has no font. It does not affect `page`. */
  countPages(request: { part: Part; duplex: boolean }): number;
  /** Fails unless the last build succeeded. `pupil` keeps to one sheet of a class list. */
  files(request: {
    formats: (Format | "markbook")[];
    parts: (Part | "grid")[];
    duplex: boolean;
    split: boolean;
    pupil: number | null;
  }): MadeFile[];
  /** A spec's first page, or with `cropped` just its entries. It leaves the workbook as it is. */
  sample(request: { yaml: string; cropped: boolean }): {
    svg: string;
    pages: number;
    questions: number;
  };
  questions(request: { sheet: number }): Asked[];
  /** One for each script. It fails if a teacher's score is more than the marks. */
  judge(request: { scripts: Script[] }): MarkedScript[];
  /** Gives a workbook's tabs if one must be chosen. */
  readAnswers(request: {
    file: NamedBytes;
    tab: string | null;
  }): { scripts: Script[]; problems: Problem[] } | { tabs: string[] };
  /** The results, the class report and the slips. */
  reports(request: { scripts: Script[] }): MadeFile[];
}

export type Task = "searching" | "solving" | "layout";
