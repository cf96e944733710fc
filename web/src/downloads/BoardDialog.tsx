import { strFromU8 } from "fflate";
import type { MadeFile } from "../engine/protocol.ts";
import { ProblemText } from "../forms/index.ts";
import { Dialog } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { files, make } from "./make.ts";
import "./BoardDialog.css";

export async function makeBoard(): Promise<MadeFile | undefined> {
  return (await make(words.shell.notMade.board, () => files({ formats: ["board"] })))?.[0];
}

export function BoardDialog({ board, onClose }: { board: MadeFile; onClose: () => void }) {
  return (
    <Dialog title={words.shell.playBoard} size="full" onClose={onClose}>
      <div class="board-player">
        <iframe title={words.shell.board} sandbox="allow-scripts" srcdoc={strFromU8(board.bytes)} />
        {board.notes.map((note) => (
          <p key={note.message} class="soft">
            <ProblemText problem={note} />
          </p>
        ))}
      </div>
    </Dialog>
  );
}
