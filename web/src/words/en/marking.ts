import { number, plural } from "./grammar.ts";

const pupils = (count: number) => plural(count, { one: "# pupil", other: "# pupils" });
const answers = (count: number) => plural(count, { one: "# answer", other: "# answers" });

export const marking = {
  open: "Mark",
  title: (name: string) => `Mark: ${name}`,
  back: "Worksheet",
  howTo: "Mark this worksheet",
  byKeyboard:
    "Type the code from the foot of a sheet, or pick a pupil. Then type each answer as it was written, and press Enter.",
  byFile:
    "Or drop a file of answers here: a filled-in markbook, your own spreadsheet, or an export from Google or Microsoft Forms.",
  privacy:
    "Marking is saved in this browser with its class list, and never leaves this computer. “Clear marking” removes it all.",

  // The pupils
  pupils: "Pupils",
  find: "Code or name",
  noMatch: "No sheet has that code or name. Check that it is from this worksheet and class.",
  matches: (count: number) => `${pupils(count)} match. Choose one.`,
  withId: (name: string, id: string) => `${name} (${id})`,
  addPupil: "Add a pupil",
  left: (count: number) => `${number(count)} left`,
  total: (score: number, outOf: number) => `${number(score)} / ${number(outOf)}`,
  progress: (count: number, waiting: number) =>
    count === 0
      ? "Nothing is marked yet."
      : `${pupils(count)} entered${waiting > 0 ? `, with ${answers(waiting)} left to mark` : ""}.`,

  // One pupil's answers
  answersOf: (name: string) => `Answers of ${name}`,
  pupilsName: "Pupil’s name",
  answerTo: (label: string) => `Answer to question ${label}`,
  scoreFor: (label: string, outOf: number) => `Score for question ${label}, out of ${outOf}`,
  outOf: (outOf: number) => `/ ${outOf}`,
  blanks: (count: number) => `${count} answers, with commas between`,
  optional: "No need to type this one",
  key: (kind: string, answer: string) => `${kind} · Key: ${answer}`,
  verdicts: {
    right: "Right",
    partly: "Partly right",
    wrong: "Wrong",
    blank: "Left blank",
    unread: "Not understood",
    "by-hand": "Mark by hand",
  },
  yourScore: "Your score counts.",
  notAScore: (outOf: number) => `Give a score from 0 to ${outOf}.`,
  keys: "Enter goes to the next answer, and counts an empty one as left blank. Tab goes to the score, where you can give your own.",
  nextPupil: "Next pupil",
  remove: "Remove these answers",
  removed: (name: string) => `The answers of ${name} were removed.`,

  // Files
  openFile: "Open answers",
  read: (count: number, file: string, replaced: number) =>
    `Read ${pupils(count)} from ${file}${replaced > 0 ? `, in place of ${number(replaced)} already entered` : ""}.`,
  notRead: (file: string) => `Nothing was read from ${file}.`,
  about: (file: string) => `About ${file}:`,
  whichTab: (file: string) => `Which tab of ${file} has the answers?`,
  row: (row: number) => `Row ${row}:`,
  more: (count: number) => `And ${number(count)} more.`,
  download: "Download",
  downloads: {
    all: "Results, report and slips (zip)",
    "results.xlsx": "Results for Excel",
    "results.csv": "Results as CSV",
    "report.pdf": "Class report",
    "feedback.pdf": "Pupils’ slips",
    grid: "Marking grid to print",
    markbook: "Markbook to fill in",
  },

  // Saving
  clear: "Clear marking",
  cleared: "The marking was cleared from this computer.",
  notSaved:
    "This browser could not save the last change to the marking. Download the results before you close the tab.",
  savedByNewer:
    "This marking was saved by a newer version of the editor. Open it with that version.",
  changedSince:
    "The worksheet has changed since you began. You are marking the sheets as they were then.",
  follow: "Use the changed worksheet",
  followed: "You are now marking the changed worksheet.",
  cannotFollow:
    "The changed worksheet does not have the sheets that you marked. To mark it, clear this marking first.",
  scoreTooHigh: "One of your scores is more than its question is now worth. Lower it first.",
  cannotMark: "These sheets cannot be marked until this is put right in the worksheet.",
  cancelled: "You stopped the work, so the scores are not up to date.",
  crashed:
    "The work stopped, most likely because the browser ran out of memory. Nothing has been lost.",
};
