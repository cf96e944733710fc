import { date, number, plural } from "./grammar.ts";

const pages = (count: number) => plural(count, { one: "# page", other: "# pages" });

export const shell = {
  product: "Tower of Hanoi worksheets",
  windowTitle: (name: string) => `${name} · Tower of Hanoi worksheets`,
  close: "Close",
  cancel: "Cancel",
  dismiss: "Dismiss",
  messages: "Messages",

  // Starting
  loading: "Getting ready…",
  stillLoading: "If nothing happens, open this file in a recent Chrome, Edge, Firefox or Safari.",
  oldBrowser:
    "This browser is too old for the editor, or has WebAssembly turned off. Open the file in a recent Chrome, Edge, Firefox or Safari.",
  cannotStart:
    "The editor could not start. Close other tabs and reload the page. If that fails, the file may be damaged: download it again.",
  panelCrashed: "This part of the editor could not be shown. Nothing has been lost.",

  // The gallery
  tagline: "Pick a lesson, make it your own, and print it with a key of checked answers.",
  privacy: "Pupils’ names stay on this computer. This page sends nothing over the internet.",
  language: "Language of the editor",
  myWorksheets: "My worksheets",
  lessons: "Start from a lesson",
  blank: "Blank sheet",
  blankAbout: "Choose every question yourself.",
  untitled: "Untitled",
  ages: (youngest: number, oldest: number) => `Ages ${youngest} to ${oldest}`,
  agesFrom: (youngest: number) => `Ages ${youngest} and up`,
  minutes: (count: number) => `${count} min`,
  inEnglish: "in English",
  pages,
  openFile: "Open a file",
  openLink: "Open a link",
  open: "Open",
  editedAt: (time: number) => `Edited ${date(time)}`,
  editedWithClassAt: (time: number) => `Edited ${date(time)} · class list kept`,
  onlyInThisTab: "Not saved: it will go when you close this tab",
  showAll: (count: number) => `Show all ${number(count)}`,
  actionsFor: (name: string) => `Actions for ${name}`,
  rename: "Rename",
  name: "Worksheet name",
  nameHelp: "The files that you download start with this name.",
  duplicate: "Duplicate",
  delete: "Delete",
  deleted: (name: string) => `“${name}” was deleted.`,
  cannotDelete: "The browser would not delete it. Try again in a moment.",
  numbered: (name: string, count: number) => `${name} (${count})`,
  copyOf: (name: string) => `${name} (copy)`,

  // About
  about: "About and licences",
  aboutText:
    "The whole editor is this one file. Keep a copy and it works with no internet connection.",
  aboutPrivacy:
    "The page tells your browser to block all of its connections, so pupils’ names stay on this computer. Your worksheets are saved in this browser only. A class list is saved only if you ask, or with marking that you have begun.",
  aboutWords:
    "A language model wrote the translations, and no native speaker has checked them. Messages about mistakes in a worksheet are in English.",
  licences: "Licences",

  // Saving
  status: {
    untouched: "No changes yet",
    saving: "Saving…",
    saved: "Saved in this browser",
    failed: "Not saved",
    deleted: "Deleted in another tab",
  },
  storage: {
    full: "This browser has no room left, so your changes are not being saved. You can keep working, but save a file before you close the tab.",
    unavailable:
      "This browser is not letting the page save your work. You can keep working, but save a file before you close the tab.",
  },
  classNotKept:
    "This worksheet had a class list, which was not kept. Add the same list again to get the same sheets and their key.",
  addClassAgain: "Add the list",
  goOnWithout: "Go on without it",
  conflict: (name: string) =>
    `This worksheet was also changed in another tab. Both are kept: this one is now “${name}”.`,
  savedByNewer: "It was saved by a newer version of the editor. Open it with that version.",

  // The frame
  undo: "Undo",
  redo: "Redo",
  undone: "Undone.",
  redone: "Redone.",
  editRefused: (reason: string) => `That change could not be made: ${reason}`,
  editCrashed: "That change could not be made. Nothing has been lost.",
  more: "More",
  edit: "Edit",
  sides: "Edit or see the pages",
  seePages: (count: number) => `See ${pages(count)}`,
  panels: { questions: "Questions", sheet: "Sheet", class: "Class", text: "YAML" },
  hasMistake: "(has a mistake)",

  // Files, fonts and links
  saveFile: "Save as a file",
  fileSaved: (name: string) => `Downloaded ${name}. You can open it here again.`,
  cannotOpen: "That could not be opened",
  noWorksheetFile:
    "Choose a worksheet file, whose name ends in .yaml, with any pictures that it uses. A zip of them works too.",
  unreadable: (name: string) => `“${name}” is damaged, or is not a worksheet file.`,
  tooLarge: (name: string) => `“${name}” is too large to be a worksheet.`,
  openedSeveral: (count: number) => `${count} worksheets were opened. All are in My worksheets.`,
  pictureNotWanted: "To use a picture, add it to a question’s wording, or as the sheet’s logo.",
  fonts: "Fonts",
  fontsAbout:
    "Add a font file for letters that the built-in fonts lack, such as Chinese or Hindi. It serves all your worksheets in this browser.",
  addFont: "Add a font",
  removeFont: (name: string) => `Remove ${name}`,
  cannotAddFont: "That font could not be added",
  notAFont: (name: string) => `“${name}” is not a font file. Choose a .ttf, .otf or .ttc file.`,
  fontAdded: (name: string) => `${name} was added.`,
  fontNotKept: (name: string) => `${name} was added, but only until you close this tab.`,
  shareLink: "Share a link",
  link: "Link",
  linkAbout: "The link holds a copy of this worksheet as it is now. It never holds a class list.",
  linkLeavesPictures:
    "A link leaves out the pictures and the font. To share them too, save a file.",
  linkIsLocal:
    "The editor is a file on this computer, so a colleague cannot just click the link. They can paste it into “Open a link” in their own copy.",
  linkIsLong: "This link is long, and some email programs may cut it short. A file is safer.",
  copyLink: "Copy link",
  linkCopied: "The link was copied.",
  copyByHand: "The browser would not copy it. Select the link and copy it yourself.",
  pasteLink: "Paste the link that you were sent. It opens as a new worksheet.",
  cannotOpenLink: "That link could not be opened",
  linkFaults: {
    damaged: "It is damaged, or was cut short. Ask for it again, or for the worksheet’s file.",
    huge: "It holds far more than a worksheet can. Ask for the worksheet’s file.",
    newer: "It was made by a newer version of the editor. Open it with that version.",
  },

  // The pages
  pagesRegion: "Pages",
  pagesInView: "The pages as they will print",
  partInView: "Worksheet or key",
  parts: { worksheet: "Worksheet", key: "Key", handout: "Handout" },
  pageOf: (page: number, count: number) => `Page ${page} of ${count}`,
  pagesOfTotal: (count: number, total: number) => `${pages(count)} · ${number(total)} in all`,
  sheetInView: "Sheet in view",
  previousSheet: "Previous sheet",
  nextSheet: "Next sheet",
  wholeKey: "Whole class",
  version: (count: number) => `Version ${count}`,
  spare: (count: number) => `Spare ${count}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  editQuestion: (count: number) => `Edit question ${count}`,
  editEntry: (label: string) => `Edit: ${label}`,
  drawing: "Drawing the pages…",
  noPages: "There are no pages to show yet.",
  mistakes: (count: number) =>
    count === 1 ? "There is a mistake to put right." : `There are ${count} mistakes to put right.`,
  mistakesOverPages: (count: number) =>
    count === 1
      ? "These pages are from before a mistake."
      : `These pages are from before ${count} mistakes.`,
  showMe: "Show me",
  openText: "Open the YAML tab",
  cancelled: "You stopped the work, so the pages are not up to date.",
  crashed:
    "The pages could not be made, most likely because the browser ran out of memory. Nothing has been lost. Try fewer discs or fewer sheets.",
  tryAgain: "Try again",
  working: "Working…",
  tasks: {
    searching: "Checking the answers…",
    solving: "Making the sheets…",
    layout: "Laying out the pages…",
  },

  // Downloads, printing and the board
  download: { worksheet: "Download worksheet", key: "Download key" },
  downloaded: (name: string) => `Downloaded ${name}.`,
  print: "Print",
  printWorksheet: "Print worksheet",
  printKey: "Print key",
  printHandout: "Print handout",
  printDuplex: "Print worksheet, double-sided",
  printOne: (name: string) => `Print only ${name}`,
  printFromButton: "To print the worksheet or its key, use the editor’s own Print button.",
  notMade: {
    download: "Nothing was downloaded",
    print: "Nothing was printed",
    board: "The board cannot be played",
  },
  namesUnused:
    "The names in the Class tab are not in use yet. Press “Use these names”, or empty the box.",
  putRightFirst: "Put this right first, and then try again.",
  playBoard: "Play the board",
  board: "Board",
  otherFormats: "Other formats",
  documents: "Documents",
  partAbout: {
    worksheet: "For pupils",
    key: "Answers and working",
    handout: "Answers at the end",
  },
  formats: { pdf: "PDF", docx: "Word", html: "Web page", md: "Markdown", tex: "LaTeX" },
  partAs: (part: string, format: string) => `${part} as ${format}`,
  extrasHeading: "For marking and for the screen",
  extras: {
    grid: { label: "Marking grid", about: "Every sheet’s answers, for a spreadsheet" },
    board: { label: "Board", about: "A web page on which to play the puzzles" },
    moodle: { label: "Moodle quiz", about: "To import into a question bank" },
    qti: { label: "Canvas quiz", about: "To import as a QTI package" },
  },
  classOptions: "For a class",
  duplex: { label: "Double-sided", about: "Each pupil starts on a new sheet of paper" },
  split: { label: "A file for each pupil", about: "To send out one by one" },
  onlyPupil: (name: string) => `Only ${name}`,
  onlyPupilAbout: "The pupil whose sheet is in view",
  zipNote: "Several files come as one zip.",
  downloadChosen: "Download",
};
