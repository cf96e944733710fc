// What the panels read and do.

export { Refusal } from "../engine/instance.ts";
export { text } from "../engine/local.ts";
export { announce } from "../ui/messages.ts";
export { catalogue } from "./catalogue.ts";
export {
  apply,
  classList,
  freshWord,
  group,
  keepClassList,
  outline,
  pictures,
  redo,
  selected,
  setClass,
  setYaml,
  sheetLanguage,
  spares,
  undo,
  yaml,
} from "./draft.ts";
export { askForFont } from "./fonts.ts";
export { addPicture, askForPicture } from "./pictures.ts";
export { answers, answersAreCurrent, problems, summary, work } from "./preview.ts";
export { sampleOf } from "./samples.ts";
export { part, revealed, sheet, showPanel, showSheet } from "./view.ts";
