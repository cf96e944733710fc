import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";
import "./Button.css";

type Native = Omit<ComponentProps<"button">, "class" | "icon" | "label"> & { class?: string };
type Look = "primary" | "plain" | "quiet" | "danger";

export function Button(props: Native & { look?: Look; icon?: LucideIcon }) {
  const { look = "plain", icon: Icon, class: extra = "", children, ...rest } = props;
  return (
    <button type="button" class={`button button-${look} ${extra}`} {...rest}>
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </button>
  );
}

/** `label` is its accessible name and its tooltip. */
export function IconButton(props: Native & { look?: Look; icon: LucideIcon; label: string }) {
  const { look = "quiet", label, class: extra = "", ...rest } = props;
  return (
    <Button look={look} class={`button-icon ${extra}`} aria-label={label} title={label} {...rest} />
  );
}
