export { Button, IconButton } from "./Button.tsx";
export { chooseFiles } from "./chooseFiles.ts";
export { Dialog } from "./Dialog.tsx";
export { Menu, type MenuItem } from "./Menu.tsx";
export { announce, toast } from "./messages.ts";
export { Notice } from "./Notice.tsx";
export { Segmented } from "./Segmented.tsx";
export { Tabs } from "./Tabs.tsx";
