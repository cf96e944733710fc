import { useState } from "preact/hooks";
import type { Control, Value } from "../../engine/protocol.ts";
import { letters } from "../../pegs/position.ts";
import { yaml } from "../../state/index.ts";
import { words } from "../../words/index.ts";
import { exactly, isSame, itemsOf } from "../values.ts";
import { AnyControl } from "./AnyControl.tsx";
import type { ControlProps } from "./props.ts";
import { Rows } from "./Rows.tsx";

/** What most likely follows the last item. */
function successor(last: Value, item: Control, rows: (Value | null)[], pegs: number): Value {
  if (last.type === "moves") {
    const names = letters(pegs);
    const all = names.flatMap((from) =>
      names
        .filter((to) => to !== from)
        .map((to): Value => ({ type: "moves", moves: [`${from}>${to}`] })),
    );
    return all.find((move) => !rows.some((row) => isSame(row, move))) ?? last;
  }
  if (last.type !== "number") return last;
  const next = BigInt(last.high) + 1n;
  const isTooLarge = item.type === "number" && item.most !== null && next > item.most;
  return isTooLarge ? last : exactly(next);
}

export function ListControl(props: ControlProps & { item: Control; most: number }) {
  const { label, value, usual, example, item, most, game, onChange, onClear } = props;
  // An empty box is no item of the stored list, but must keep its place while it is typed in.
  const [own, setOwn] = useState<{ rows: (Value | null)[]; yaml: string } | null>(null);
  const isText = item.type === "line";
  const stored = itemsOf(value ?? usual);
  const rows =
    own && own.yaml === yaml.value ? own.rows : stored.length > 0 || isText ? stored : [null];
  const [first = example] = itemsOf(example);
  const set = (rows: (Value | null)[], merge?: string) => {
    const items = rows.filter((row) => row !== null);
    onChange(items.length > 0 ? { type: "list", items } : null, merge);
    setOwn({ rows, yaml: yaml.peek() });
  };
  const last = rows.at(-1);
  const add = isText
    ? () => setOwn({ rows: [...rows, null], yaml: yaml.peek() })
    : last && (() => set([...rows, successor(last, item, rows, game.pegs)]));
  return (
    <Rows
      label={label}
      count={rows.length}
      addLabel={props.setting.name === "discs" ? words.forms.addDiscs : undefined}
      row={(index, name) => (
        <AnyControl
          {...props}
          control={item}
          label={name}
          value={rows[index] ?? null}
          usual={null}
          example={first}
          onChange={(its, merge) => set(rows.with(index, its), merge)}
          onClear={rows.length === 1 ? onClear : undefined}
        />
      )}
      onAdd={(rows.length < most && add) || undefined}
      onRemove={isText || rows.length > 1 ? (index) => set(rows.toSpliced(index, 1)) : undefined}
    />
  );
}
