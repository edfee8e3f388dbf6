import { z } from "zod";
import { AttemptStatus, Board, Result } from "./attempts.ts";
import { GameName, Id, IdParams } from "./basics.ts";
import { Event } from "./moves.ts";
import { Player } from "./players.ts";
import { RaceParams } from "./races.ts";

export const ReplayParams = IdParams.extend({ playerId: Id });
export const RaceReplayParams = RaceParams.extend({ playerId: Id });

export const Replay = z
  .object({
    player: Player,
    game: GameName,
    board: Board,
    status: AttemptStatus,
    result: Result.nullable(),
    steps: z.array(z.object({ atMs: z.int(), event: Event })).meta({
      description: "The log. `atMs` counts from the start, never goes back, and keeps within the server's own times.",
    }),
  })
  .meta({ id: "Replay" });
export type Replay = z.infer<typeof Replay>;
