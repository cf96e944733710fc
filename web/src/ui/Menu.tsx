import { Ellipsis, type LucideIcon } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "./Button.tsx";
import { stepOf } from "./keys.ts";
import "./Menu.css";

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
  danger?: boolean;
  /** Draws a line above it. */
  startsGroup?: boolean;
  onSelect: () => void;
}

const MARGIN = 8;

/** Below the button if there is room, and always within the window. */
function place(list: HTMLElement, button: HTMLElement) {
  const anchor = button.getBoundingClientRect();
  const { width, height } = list.getBoundingClientRect();
  const fitsBelow = anchor.bottom + height + MARGIN < innerHeight;
  const isMirrored = getComputedStyle(button).direction === "rtl";
  const left = Math.min(
    isMirrored ? anchor.left : anchor.right - width,
    innerWidth - width - MARGIN,
  );
  list.style.left = `${Math.max(MARGIN, left)}px`;
  list.style.top = `${Math.max(MARGIN, fitsBelow ? anchor.bottom + 4 : anchor.top - height - 4)}px`;
}

interface Props {
  label: string;
  icon?: LucideIcon;
  /** Otherwise the button is its icon alone. */
  showsLabel?: boolean;
  items: MenuItem[];
}

/** A button that opens a list of actions. */
export function Menu(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLSpanElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const button = () => root.current?.querySelector("button");
  const choices = () => [...(list.current?.querySelectorAll<HTMLElement>(":enabled") ?? [])];
  const close = () => {
    button()?.focus();
    setOpen(false);
  };

  useLayoutEffect(() => {
    const anchor = button();
    if (!list.current || !anchor) return;
    place(list.current, anchor);
    choices()[0]?.focus({ preventScroll: true });
    const dismiss = (event: Event) => {
      if (!root.current?.contains(event.target as Node)) setOpen(false);
    };
    const events = ["pointerdown", "focusin", "wheel"];
    for (const name of events) document.addEventListener(name, dismiss, true);
    return () => {
      for (const name of events) document.removeEventListener(name, dismiss, true);
    };
  }, [isOpen]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Tab") return close();
    const all = choices();
    const next = stepOf(event, all.indexOf(event.target as HTMLElement), all.length);
    if (event.key === "Escape") close();
    else if (next !== null) all[next]?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const trigger = {
    icon: props.icon ?? Ellipsis,
    "aria-haspopup": "menu" as const,
    "aria-expanded": isOpen,
    onClick: () => setOpen(!isOpen),
  };
  return (
    <span class="menu" ref={root}>
      {props.showsLabel ? (
        <Button look="quiet" {...trigger}>
          {props.label}
        </Button>
      ) : (
        <IconButton label={props.label} {...trigger} />
      )}
      {isOpen && (
        <div
          class="menu-list"
          role="menu"
          aria-label={props.label}
          ref={list}
          onKeyDown={onKeyDown}
        >
          {props.items.map(({ label, icon: Icon, disabled, danger, startsGroup, onSelect }) => (
            <button
              key={label}
              type="button"
              role="menuitem"
              tabIndex={-1}
              disabled={disabled}
              data-danger={danger || undefined}
              data-starts-group={startsGroup || undefined}
              onClick={() => {
                close();
                onSelect();
              }}
            >
              {Icon && <Icon size={18} aria-hidden="true" />}
              {label}
            </button>
          ))}
        </div>
      )}
    </span>
  );
}
