import { Copy } from "lucide-preact";
import { useState } from "preact/hooks";
import { draft } from "../state/draft.ts";
import { picturesInUse } from "../state/pictures.ts";
import { fragmentOf } from "../storage/link.ts";
import { Button, Dialog, Notice } from "../ui/index.ts";
import { words } from "../words/index.ts";

const LONG_LINK = 8000;

export function LinkDialog({ onClose }: { onClose: () => void }) {
  const [outcome, setOutcome] = useState("");
  const link = location.href.split("#")[0] + fragmentOf(draft.value.name, draft.value.yaml);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(words.shell.linkCopied);
    } catch {
      setOutcome(words.shell.copyByHand);
    }
  };
  const footer = (
    <>
      <p role="status">{outcome}</p>
      <Button look="primary" icon={Copy} onClick={copy}>
        {words.shell.copyLink}
      </Button>
    </>
  );
  return (
    <Dialog title={words.shell.shareLink} size="narrow" onClose={onClose} footer={footer}>
      <div class="stack">
        <p>{words.shell.linkAbout}</p>
        <label>
          {words.shell.link}
          <input
            readOnly
            dir="ltr"
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        {picturesInUse(draft.value).length > 0 && (
          <Notice tone="warning">{words.shell.linkLeavesPictures}</Notice>
        )}
        {link.length > LONG_LINK && <Notice tone="warning">{words.shell.linkIsLong}</Notice>}
        {location.protocol === "file:" && <Notice tone="note">{words.shell.linkIsLocal}</Notice>}
      </div>
    </Dialog>
  );
}
