import type { GameId } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { verdictOn } from "./verdict.ts";

addEventListener("message", ({ data }: MessageEvent<{ game: GameId; board: unknown }>) =>
  postMessage(verdictOn(GAMES[data.game], data.board)),
);
