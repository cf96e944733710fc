export { ClassPanel } from "./ClassPanel.tsx";
export { offerFile } from "./offers.ts";
