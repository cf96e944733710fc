import { X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../words/index.ts";
import { Button, IconButton } from "./Button.tsx";
import { shownToast, spoken } from "./messages.ts";
import "./Toasts.css";

const LIFETIME = 8000;

function dismiss() {
  shownToast.value = null;
}

/** The toast and the live region. The page has one of these. */
export function Toasts() {
  const toast = shownToast.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!toast) return;
    const timer = setInterval(() => {
      if (!box.current?.matches(":hover, :focus-within")) dismiss();
    }, LIFETIME);
    return () => clearInterval(timer);
  }, [toast]);
  const act = () => {
    dismiss();
    toast?.action?.run();
  };
  return (
    <aside aria-label={words.shell.messages}>
      <div class="visually-hidden" aria-live="polite">
        <p key={spoken.value.count}>{spoken.value.sentence}</p>
      </div>
      {toast && (
        <div class="toast" ref={box}>
          <p>{toast.sentence}</p>
          {toast.action && <Button onClick={act}>{toast.action.label}</Button>}
          <IconButton icon={X} label={words.shell.dismiss} onClick={dismiss} />
        </div>
      )}
    </aside>
  );
}
