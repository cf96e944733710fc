// The ways of giving a value that each sort of control offers.

import type { ComponentChildren } from "preact";
import type { Control, Peg, Value } from "../../engine/protocol.ts";
import { letters, replay } from "../../pegs/position.ts";
import { words } from "../../words/index.ts";
import { positionOf } from "../game/keys.ts";
import { exactly, isRandomWord, isSame, nameOf } from "../values.ts";
import { FlagChoice, WordChoice } from "./choices.tsx";
import { FontBox } from "./FontBox.tsx";
import { LineBox } from "./LineBox.tsx";
import { ListControl } from "./ListControl.tsx";
import { OneMove, PlayedGame } from "./moves.tsx";
import { type Bounds, NumberRange, OneNumber, TimeBox } from "./numbers.tsx";
import { ProseBox } from "./ProseBox.tsx";
import { PictureBox } from "./pictures.tsx";
import { Arrangement, TowerChoice } from "./positions.tsx";
import type { ControlProps } from "./props.ts";
import { amountScale, decimalScale, wholeScale } from "./scales.ts";
import { Translations } from "./Translations.tsx";

export interface Mode {
  /** Worded when it is shown, since the language may change. */
  label: () => string;
  holds: (value: Value) => boolean;
  /**
   * What choosing it sets. Undefined changes nothing until the teacher does more. `earlier` is what
   * it held when the teacher left it for another mode.
   */
  first?: (shown: Value | null, props: ControlProps, earlier?: Value) => Value | null | undefined;
  view?: (props: ControlProps) => ComponentChildren;
  /** It sits in a line with its input, as in "Between 3 and 6". */
  isInline?: boolean;
}

const is = (type: Value["type"]) => (value: Value) => value.type === type;

function given(type: Value["type"], view: Mode["view"]): Mode {
  return {
    label: () => words.forms.modes.given,
    holds: is(type),
    first: (_, { example }) => example,
    view,
  };
}

function fixed(label: Mode["label"], value: Value): Mode {
  return { label, holds: (its) => isSame(its, value), first: () => value };
}

function wordMode(word: string): Mode {
  return fixed(() => nameOf(word), { type: "word", word });
}

function numberModes(
  bounds: Bounds,
  hasRange: boolean,
  scale = wholeScale(bounds.least, bounds.most),
) {
  const { least, most } = bounds;
  const lowOf = (...values: (Value | null)[]) =>
    BigInt(values.find((value) => value?.type === "number")?.low ?? Math.max(least, 1));
  const exact: Mode = {
    label: () => words.forms.modes.exact,
    isInline: true,
    holds: (value) =>
      value.type === "text" || (value.type === "number" && value.low === value.high),
    first: (shown, { example }) => exactly(lowOf(shown, example)),
    view: (props) => <OneNumber {...props} scale={scale} />,
  };
  const between: Mode = {
    label: () => words.forms.modes.between,
    holds: is("number"),
    first(shown, { example }) {
      const low = lowOf(shown, example);
      const high = most !== null && low + 2n > most ? BigInt(most) : low + 2n;
      return { type: "number", low: String(low < high ? low : high - 1n), high: String(high) };
    },
    view: (props) => <NumberRange {...props} {...bounds} />,
  };
  return hasRange ? [exact, between] : [exact];
}

const towerMode: Mode = {
  label: () => words.forms.modes.tower,
  holds: is("tower"),
  first: (shown, { usual, game }) => {
    if (shown?.type !== "position" && usual?.type === "tower") return usual;
    return { type: "tower", peg: (positionOf(shown, 1) ?? game.start).at(-1) ?? "A" };
  },
  view: (props) => <TowerChoice {...props} />,
};

const arrangedMode: Mode = {
  label: () => words.forms.modes.arranged,
  holds: is("position"),
  first(shown, { example, game }, earlier) {
    const fits = (peg: Peg) => letters(game.pegs).includes(peg);
    if (
      earlier?.type === "position" &&
      earlier.pegs.length === game.discs &&
      earlier.pegs.every(fits)
    ) {
      return earlier;
    }
    if (!isRandomWord(shown)) return undefined;
    const pegs = positionOf(example, game.discs) ?? [];
    return { type: "position", pegs: game.start.map((peg, index) => pegs[index] ?? peg) };
  },
  view: (props) => <Arrangement {...props} />,
};

const moveMode: Mode = { ...given("moves", (props) => <OneMove {...props} />), isInline: true };

const playedMode: Mode = {
  label: () => words.forms.modes.played,
  holds: is("moves"),
  first(_shown, { game }, earlier) {
    const moves = earlier?.type === "moves" ? earlier.moves : [];
    return { type: "moves", moves: replay(game.start, moves, game.ways, game.goal).played };
  },
  view: (props) => <PlayedGame {...props} />,
};

function inLanguages(Box: (props: ControlProps) => ComponentChildren): Mode["view"] {
  const box = (props: ControlProps) => <Box {...props} />;
  return (props) =>
    props.setting.isTranslatable ? <Translations {...props} box={box} /> : box(props);
}

/** Each item has its own languages, unless the text gives a whole list for each language. */
function listView(props: ControlProps, item: Control, most: number) {
  const list = (props: ControlProps) => <ListControl {...props} item={item} most={most} />;
  if (props.value?.type !== "translated") return list(props);
  return (
    <Translations {...props} setting={{ ...props.setting, isTranslatable: false }} box={list} />
  );
}

const hintModes: Mode[] = [
  { ...fixed(() => words.forms.modes.noHint, { type: "flag", on: false }), first: () => null },
  fixed(() => words.forms.modes.builtInHint, { type: "flag", on: true }),
  {
    label: () => words.forms.modes.ownHint,
    holds: (value) => value.type === "text" || value.type === "translated",
    first: (_shown, _props, earlier) => earlier ?? null,
    view: inLanguages(ProseBox),
  },
];

export function modesOf(control: Control): Mode[] {
  switch (control.type) {
    case "line":
      return [given("text", inLanguages(LineBox))];
    case "answer":
      return [given("text", (props) => <LineBox {...props} />)];
    case "prose":
      return [given("text", inLanguages(ProseBox))];
    case "picture":
      return [given("text", (props) => <PictureBox {...props} />)];
    case "font":
      return [given("text", (props) => <FontBox {...props} />)];
    case "time":
      return [given("text", (props) => <TimeBox {...props} />)];
    case "flag":
      return [given("flag", (props) => <FlagChoice {...props} />)];
    case "word":
      return [given("word", (props) => <WordChoice {...props} choices={control.words} />)];
    case "number":
      return numberModes(control, control.range);
    case "rate":
      return numberModes({ least: 1, most: null }, true, amountScale);
    case "decimal": {
      const scale = decimalScale(control.least, control.most);
      return [given("text", (props) => <OneNumber {...props} scale={scale} asText />)];
    }
    case "position":
      return control.scattered ? [towerMode, arrangedMode] : [towerMode];
    case "move":
      return [moveMode];
    case "game":
      return [playedMode];
    case "list":
      return [given("list", (props) => listView(props, control.item, control.most))];
    case "or-random":
      return [...alternatives(control.given), wordMode("random")];
    case "either":
      return control.options.flatMap(alternatives);
    case "hint":
      return hintModes;
  }
}

/** Among other modes, each word is a mode of its own. */
function alternatives(control: Control): Mode[] {
  return control.type === "word" ? control.words.map(wordMode) : modesOf(control);
}
