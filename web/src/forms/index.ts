export { ProblemText } from "./ProblemText.tsx";
export { SheetSettings } from "./SheetSettings.tsx";
