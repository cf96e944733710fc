// Choosing a picture, and showing one that is chosen.

import { ImageOff, ImagePlus, X } from "lucide-preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { addPicture, pictures } from "../../state/index.ts";
import { Button, chooseFiles, IconButton, toast } from "../../ui/index.ts";
import { words } from "../../words/index.ts";
import type { ControlProps } from "./props.ts";

/** Gives the name under which it is stored, or null if there is none. */
export async function choosePicture(): Promise<string | null> {
  const [file] = await chooseFiles("image/png,image/jpeg,image/gif,image/webp,image/svg+xml");
  if (!file) return null;
  try {
    return await addPicture(file);
  } catch {
    toast(words.forms.badPicture);
    return null;
  }
}

export function Thumbnail({ name, onRemove }: { name: string; onRemove: () => void }) {
  const bytes = pictures.value.find((picture) => picture.name === name)?.bytes;
  // A browser knows every other format by its contents.
  const type = /\.svg$/i.test(name) ? "image/svg+xml" : "";
  const url = useMemo(
    () => bytes && URL.createObjectURL(new Blob([bytes.slice()], { type })),
    [bytes, type],
  );
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return (
    <div class="thumbnail">
      {url ? <img src={url} alt="" /> : <ImageOff size={20} aria-hidden="true" />}
      <span class="soft">{name}</span>
      <IconButton icon={X} label={words.forms.removePicture(name)} onClick={onRemove} />
    </div>
  );
}

export function PictureBox({ label, value, aria, onChange }: ControlProps) {
  const root = useRef<HTMLDivElement>(null);
  const choose = async () => {
    const text = await choosePicture();
    if (text) onChange({ type: "text", text });
  };
  const remove = () => {
    root.current?.querySelector("button")?.focus();
    onChange(null);
  };
  const action = value ? words.forms.changePicture : words.forms.addPicture;
  return (
    <div class="setting-row" ref={root}>
      <Button
        icon={ImagePlus}
        aria-label={words.forms.addTo(action, label)}
        {...aria}
        onClick={choose}
      >
        {action}
      </Button>
      {value?.type === "text" && <Thumbnail name={value.text} onRemove={remove} />}
    </div>
  );
}
