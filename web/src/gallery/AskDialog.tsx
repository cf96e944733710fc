import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog } from "../ui/index.ts";

interface Props {
  title: string;
  label: string;
  help: string;
  action: string;
  initial?: string;
  onAnswer: (answer: string) => void;
  onClose: () => void;
}

/** Asks for one line of text. */
export function AskDialog({ title, label, help, action, initial = "", onAnswer, onClose }: Props) {
  const [answer, setAnswer] = useState(initial);
  const input = useRef<HTMLInputElement>(null);
  const form = useId();
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    onClose();
    onAnswer(answer.trim());
  };
  const footer = (
    <Button look="primary" type="submit" form={form} disabled={!answer.trim()}>
      {action}
    </Button>
  );
  return (
    <Dialog title={title} size="narrow" onClose={onClose} footer={footer}>
      <form id={form} class="stack" onSubmit={submit}>
        <label>
          {label}
          <input
            ref={input}
            dir="auto"
            value={answer}
            onInput={(e) => setAnswer(e.currentTarget.value)}
          />
        </label>
        <p class="soft">{help}</p>
      </form>
    </Dialog>
  );
}
