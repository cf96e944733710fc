// The controls that hold moves.

import { ArrowRight, Undo2 } from "lucide-preact";
import type { Move, Peg } from "../../engine/protocol.ts";
import { Board } from "../../pegs/Board.tsx";
import { pegName } from "../../pegs/names.ts";
import { ends, illegality, replay } from "../../pegs/position.ts";
import { announce, Button } from "../../ui/index.ts";
import { words } from "../../words/index.ts";
import { moveName } from "../values.ts";
import { Choice } from "./Choice.tsx";
import { pegOptions } from "./positions.tsx";
import type { ControlProps } from "./props.ts";

export function PlayedGame({ label, value, game, onChange }: ControlProps) {
  const moves = value?.type === "moves" ? value.moves : [];
  const { position, played, isOver } = replay(game.start, moves, game.ways, game.goal);
  const set = (moves: Move[]) => onChange({ type: "moves", moves });
  const onMove = (disc: number, to: Peg) => {
    const from = position[disc - 1] ?? to;
    const illegal = illegality(position, `${from}>${to}`, game.ways);
    if (isOver) return words.forms.gameOver;
    if (illegal?.why === "onto-smaller") return words.forms.ontoSmaller(illegal.disc, illegal.onto);
    if (illegal) return words.forms.notJoined(pegName(from), pegName(to));
    set([...played, `${from}>${to}`]);
    return null;
  };
  const takeBack = () => {
    if (moves.length === 0) return;
    set(moves.slice(0, -1));
    announce(words.forms.tookBack(moves.length - 1));
  };
  return (
    <>
      <Board label={label} pegs={game.pegs} position={position} isGame onMove={onMove} />
      {moves.length > 0 && (
        <ol class="played" dir="ltr" aria-label={words.forms.movesPlayed}>
          {moves.map((move, index) => (
            <li key={index} data-illegal={index >= played.length ? "" : undefined}>
              {moveName(move)}
            </li>
          ))}
        </ol>
      )}
      <Button icon={Undo2} aria-disabled={moves.length === 0} onClick={takeBack}>
        {words.forms.undoMove}
      </Button>
    </>
  );
}

/** A move that need not be legal, from a peg to another. */
export function OneMove({ label, value, game, aria, onChange }: ControlProps) {
  const [from, to] = ends((value?.type === "moves" && value.moves[0]) || "");
  const choice = (name: string, peg: Peg, moveWith: (peg: Peg) => Move) => (
    <Choice
      label={name}
      options={pegOptions(game.pegs)}
      value={peg}
      isCompact
      aria={aria}
      onChange={(peg) => onChange({ type: "moves", moves: [moveWith(peg)] })}
    />
  );
  // Choosing the same peg at both ends turns the move round.
  return (
    <span class="range" dir="ltr">
      {choice(words.forms.fromPeg(label), from, (peg) => `${peg}>${peg === to ? from : to}`)}
      <ArrowRight size={16} aria-hidden="true" />
      {choice(words.forms.toPeg(label), to, (peg) => `${peg === from ? to : from}>${peg}`)}
    </span>
  );
}
