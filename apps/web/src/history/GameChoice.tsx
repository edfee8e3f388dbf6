import { GAME_IDS, type GameId } from "@dawnboard/engine";
import type { VNode } from "preact";
import { gameName, parseGameId } from "../games/registry.ts";
import { useSearchParam } from "../routing/use-search-param.ts";
import { Choice } from "../ui/Choice.tsx";
import { historyText } from "./text.ts";

/** Lets the player pick the game that the rest of the screen is about. */
export function GameChoice({ children }: { children(game: GameId): VNode }): VNode {
  const [asked, setGame] = useSearchParam("game");
  const game = parseGameId(asked) ?? GAME_IDS[0];
  return (
    <>
      <div class="filters">
        <Choice label={historyText().game} options={GAME_IDS} chosen={game} nameOf={gameName} onChoose={setGame} />
      </div>
      {children(game)}
    </>
  );
}
