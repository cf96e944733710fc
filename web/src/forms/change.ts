// Turns a control's new value into one step of editing.

import type { Edit, Key, Value } from "../engine/protocol.ts";
import { Refusal, setYaml, text, yaml } from "../state/index.ts";
import { toast } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { follow } from "./game/follow.ts";
import type { Values } from "./game/keys.ts";
import { isSame } from "./values.ts";

export interface Target {
  /** Null is the whole sheet. */
  entry: number | null;
  keys: Key[];
  values: Values;
}

let typing: { merge?: string; from: string; values: Values; result: string; said: string } | null =
  null;

/**
 * `merge` names a spell of typing. Each of its values is applied to the text as it was before the
 * spell, so that passing through 1 on the way to 12 discs does not cut a position down to one disc.
 */
export function change(target: Target, key: Key, value: Value | null, merge?: string) {
  const continued = merge && typing?.merge === merge && typing.result === yaml.peek() && typing;
  const base = continued || { from: yaml.peek(), values: target.values, said: "" };
  const { values, notices } = follow(target.keys, base.values, key, value);
  const isChanged = (name: string) =>
    base.values.has(name) !== values.has(name) || !isSame(base.values.get(name), values.get(name));
  const edits = [...new Set([...values.keys(), ...base.values.keys()])]
    .filter(isChanged)
    .map((name): Edit => {
      return { op: "set", entry: target.entry, key: name, value: values.get(name) ?? null };
    });
  try {
    const result = text("edit", { yaml: base.from, edits });
    const said = notices.join(" ");
    if (said && said !== base.said) toast(said);
    typing = { ...base, merge, result, said };
    if (result !== yaml.peek()) setYaml(result, merge);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(words.forms.refused);
  }
}
