import { Download } from "lucide-preact";
import { Button } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { downloadPdf } from "./download.ts";

/** With `short`, the icon stands for the verb. */
export function DownloadButtons({ short = false }: { short?: boolean }) {
  return (["worksheet", "key"] as const).map((part) => (
    <Button
      key={part}
      look={part === "worksheet" ? "primary" : "plain"}
      icon={Download}
      aria-label={words.shell.download[part]}
      onClick={() => downloadPdf(part)}
    >
      {(short ? words.shell.parts : words.shell.download)[part]}
    </Button>
  ));
}
