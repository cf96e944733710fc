// The controls that say where the discs are.

import { useState } from "preact/hooks";
import type { Peg } from "../../engine/protocol.ts";
import { Board, MOST_NUMBERED } from "../../pegs/Board.tsx";
import { pegName } from "../../pegs/names.ts";
import { letters, type Position } from "../../pegs/position.ts";
import { announce, Button } from "../../ui/index.ts";
import { words } from "../../words/index.ts";
import { positionOf } from "../game/keys.ts";
import { Choice } from "./Choice.tsx";
import type { ControlProps } from "./props.ts";
import { Stepper } from "./Stepper.tsx";
import { wholeScale } from "./scales.ts";

export function pegOptions(pegs: number) {
  return letters(pegs).map((peg) => ({ value: peg, label: pegName(peg) }));
}

export function TowerChoice({ label, value, usual, game, aria, onChange }: ControlProps) {
  return (
    <span dir="ltr">
      <Choice
        label={words.forms.pegOf(label)}
        options={pegOptions(game.pegs)}
        value={positionOf(value ?? usual, 1)?.[0] ?? null}
        aria={aria}
        onChange={(peg) => onChange({ type: "tower", peg })}
      />
    </span>
  );
}

export function Arrangement({ label, value, usual, game, onChange }: ControlProps) {
  const position = positionOf(value ?? usual, game.discs) ?? game.start;
  const set = (pegs: Position) => onChange({ type: "position", pegs });
  return (
    <>
      <Board
        label={label}
        pegs={game.pegs}
        position={position}
        isGame={false}
        onMove={(disc, to) => {
          set(position.with(disc - 1, to));
          return null;
        }}
      />
      {position.length > MOST_NUMBERED && (
        <Run position={position} pegs={game.pegs} onChange={set} />
      )}
    </>
  );
}

/** Places a run of discs by their numbers, where they are too thin to pick out. */
function Run(props: { position: Position; pegs: number; onChange: (position: Position) => void }) {
  const { position, pegs, onChange } = props;
  const [run, setRun] = useState({ first: 1, last: 1 });
  const first = Math.min(run.first, position.length);
  const last = Math.min(Math.max(first, run.last), position.length);
  const put = (peg: Peg) => {
    onChange([...position].fill(peg, first - 1, last));
    announce(words.forms.placedMany(first, last, pegName(peg)));
  };
  const end = (name: "first" | "last", label: string, number: number, least: number) => (
    <div>
      <p class="soft">{label}</p>
      <Stepper
        label={label}
        number={String(number)}
        scale={wholeScale(least, position.length)}
        onChange={(typed) => setRun({ ...run, [name]: Number(typed) })}
      />
    </div>
  );
  return (
    <>
      <div class="setting-row">
        {end("first", words.forms.firstDisc, first, 1)}
        {end("last", words.forms.lastDisc, last, first)}
      </div>
      <div class="setting-row" dir="ltr">
        {letters(pegs).map((peg) => (
          <Button key={peg} onClick={() => put(peg)}>
            <bdi>{words.forms.putOn(pegName(peg))}</bdi>
          </Button>
        ))}
      </div>
    </>
  );
}
