import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words/index.ts";
import { IconButton } from "./Button.tsx";
import "./Dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  size?: "narrow" | "medium" | "wide" | "full";
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The focus then goes back to where it was. */
export function Dialog({ title, onClose, size = "medium", footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog dialog-${size}`}
      aria-labelledby={id}
      // `cancel` comes at once and `close` a frame later, but a browser may skip `cancel`.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      onPointerDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label={words.shell.close} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
      {footer && <div class="dialog-foot">{footer}</div>}
    </dialog>
  );
}
