import { type OndaTypes, ondaRules } from "@dawnboard/engine/onda";
import type { GameView } from "../game-view.ts";
import { Board } from "./Board.tsx";
import { Primer } from "./Primer.tsx";
import { Table } from "./Table.tsx";

export const ondaView: GameView<OndaTypes> = {
  rules: ondaRules,
  Diagram: ({ board, position }) => <Board board={board} placed={position.placed} />,
  Table,
  Primer,
  solvedPosition: (_board, solution) => ({ placed: solution, placements: solution.length }),
};
