import { CircleAlert, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "./Notice.css";

const icons = { error: CircleAlert, warning: TriangleAlert, note: Info };

interface Props {
  /** A problem's severity fits here. */
  tone: keyof typeof icons;
  /** Buttons that put it right. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone, actions, children }: Props) {
  const Icon = icons[tone];
  return (
    <div class={`notice notice-${tone}`}>
      <Icon size={18} aria-hidden="true" />
      <div class="notice-body">
        <div class="notice-text">{children}</div>
        {actions && <div class="notice-actions">{actions}</div>}
      </div>
    </div>
  );
}
