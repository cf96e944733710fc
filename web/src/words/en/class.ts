import type { FewAnswers } from "../../engine/protocol.ts";
import { number, plural } from "./grammar.ts";

const pupils = (count: number) => plural(count, { one: "# pupil", other: "# pupils" });
const rows = (count: number) => plural(count, { one: "# row", other: "# rows" });

export const classWords = {
  addTitle: "A sheet for each pupil",
  addAbout: "Each pupil gets a named sheet of their own. The names never leave this computer.",
  editTitle: "Edit the names",
  names: "Pupils’ names",
  namesExample: "Paste names, one on each line,\nor cells copied from a spreadsheet",
  useNames: "Use these names",
  chooseFile: "Choose a class list…",
  fileKinds: "You can also drop a file here: Excel, LibreOffice, CSV or plain text.",
  unreadable: (file: string) => `“${file}” could not be opened.`,
  cancel: "Cancel",
  pasted: "Pasted names",

  versionsTitle: "Or versions with no names",
  versions: "Different versions",
  versionsAbout: "So that neighbours cannot copy.",
  spares: "Spare sheets",
  sparesAbout: "With no name, for anyone new.",
  textBroken: "Versions can be set once the mistake in the text is put right.",
  group: "Group for sheets that have none",
  groupAbout: "Some questions are only for certain groups.",
  noGroup: "No group",

  listTitle: "Class list",
  pupils,
  reading: "Reading the list…",
  needsWork: "This list needs your help",
  seeTable: "Columns and rows",
  chooseLanguages: "Pupils’ languages",
  editNames: "Edit names",
  replace: "Replace the class list",
  remove: "Remove the class list",
  removed: "The class list was removed.",
  added: (count: number) => `The class list has ${pupils(count)}.`,
  listMistakes: "The sheets cannot be made until this list is put right.",
  listWarnings: (count: number) =>
    count === 1
      ? "One thing in the list is worth a look."
      : `${number(count)} things in the list are worth a look.`,
  showMe: "Show me",
  keep: "Keep this class list in this browser",
  keepOff: "It is forgotten when you close or reload this page, unless you have begun marking.",
  keepOn:
    "Anyone who uses this browser can see all of it, unused columns too. It is never put in a link or a saved file.",

  allDifferent: (count: number) => `All ${number(count)} sheets are different.`,
  someAlike: (different: number, count: number) =>
    different === 1
      ? `All ${number(count)} sheets have the same questions.`
      : `There are ${number(different)} different sheets among these ${number(count)}. ` +
        "Wider ranges of numbers make repeats rarer.",
  fewAnswers: (label: string, { sheets, answers, sharing }: FewAnswers) =>
    (answers === 1
      ? `Question ${label} has the same answer on all ${number(sheets)} sheets. `
      : `Question ${label} has only ${number(answers)} different answers, and ` +
        `${number(sharing)} of the ${number(sheets)} sheets share one. `) +
    "Wider ranges of numbers give more.",
  toQuestion: (question: number) => `Go to question ${question}`,
  drawAgain: "Try new numbers",
  drawnAgain: "Every sheet has new numbers.",
  nothingRandom:
    "Everyone gets the same questions, as nothing is left to chance. " +
    "To vary a question, set one of its numbers to “between … and …”.",
  toQuestions: "Go to the questions",
  untranslated: (count: number) =>
    plural(count, {
      one: "One of your own texts is not in every pupil’s language.",
      other: "# of your own texts are not in every pupil’s language.",
    }),

  sheets: "Sheets",
  findSheet: "Find a name or code",
  noSheets: "No sheet has that name or code.",
  code: "The code printed on this sheet and in the key",
  answers: "Answers",
  answersFor: (name: string) => `Answers for ${name}`,
  showingSheet: (name: string) => `Showing the sheet for ${name}.`,
  showingAnswers: (name: string) => `Showing the answers for ${name}.`,

  tableTitle: "Check the class list",
  tableAbout: "Say what each column holds, and tick the rows that are pupils.",
  whichNames:
    "Which column holds the names? Choose “Name” at its head, or “First name” and “Surname”.",
  tab: "Tab",
  noTab: "Choose a tab",
  whichTab: "This workbook has several tabs. Which one holds the class?",
  onTab: (file: string, tab: string) => `${file}, tab “${tab}”`,
  hidden: "Hidden",
  untickHidden: "Untick the hidden rows",
  noneTicked: "Tick the rows that are pupils.",
  findRow: "Find in the list",
  onlyProblems: (count: number) => `Only rows with a problem (${number(count)})`,
  noRows: "No row has that in it.",
  tickAll: "Every row is a pupil",
  tickFound: "Every row that was found is a pupil",
  tick: (row: number) => `Row ${row} is a pupil`,
  printed: "Printed as",
  heading: "Headings",
  leftOut: "Left out",
  column: (letter: string) => `Column ${letter}`,
  headedColumn: (letter: string, heading: string) => `${letter}: ${heading}`,
  taken: (role: string, letter: string) => `${role}: column ${letter}`,
  roles: {
    none: "Not used",
    name: "Name",
    first: "First name",
    surname: "Surname",
    surname2: "Second surname",
    id: "ID",
    group: "Group",
    textSize: "Text size",
    language: "Sheet language",
  },
  languageOf: (name: string) => `Sheet language for ${name}`,
  usualLanguage: "As the worksheet",
  ticked: (count: number, total: number) => `${number(count)} of ${rows(total)} ticked`,
  toMend: (count: number) =>
    count === 1 ? "1 mistake to put right" : `${number(count)} mistakes to put right`,
  use: (count: number) => (count === 0 ? "Use this list" : `Use ${pupils(count)}`),
  notUsed: "The class list was left as it was.",
  goBack: "Go back to the table",

  earlier: "Earlier rows",
  later: "Later rows",
  span: (first: number, last: number, total: number) =>
    `${number(first)} to ${number(last)} of ${number(total)}`,
};
