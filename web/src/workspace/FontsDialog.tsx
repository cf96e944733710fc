import { Plus, Trash2 } from "lucide-preact";
import { askForFont, fonts, removeFont } from "../state/fonts.ts";
import { Button, Dialog, IconButton } from "../ui/index.ts";
import { words } from "../words/index.ts";

export function FontsDialog({ onClose }: { onClose: () => void }) {
  const footer = (
    <Button look="primary" icon={Plus} onClick={askForFont}>
      {words.shell.addFont}
    </Button>
  );
  return (
    <Dialog title={words.shell.fonts} size="narrow" onClose={onClose} footer={footer}>
      <div class="stack">
        <p>{words.shell.fontsAbout}</p>
        {fonts.value.map(({ name }) => (
          <p key={name} class="stack-row">
            <bdi>{name}</bdi>
            <IconButton
              icon={Trash2}
              label={words.shell.removeFont(name)}
              onClick={() => removeFont(name)}
            />
          </p>
        ))}
      </div>
    </Dialog>
  );
}
