import type { Challenge, Entry } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { fetchLeaderboard } from "../api/leaderboards.ts";
import { NameButton } from "../player/NameButton.tsx";
import { playerText } from "../player/text.ts";
import { Board } from "./Board.tsx";
import { isFinal } from "./phase.ts";
import { standingsText } from "./text.ts";

interface StandingsProps {
  challenge: Challenge;
  pageSize: number;
  moreAt?: string;
}

/** A challenge's leaderboard. Once it is final, its rows lead to replays and ghosts. */
export function Standings({ challenge, pageSize, moreAt }: StandingsProps): VNode {
  const text = standingsText();
  const pathTo = (view: "replay" | "ghost", { player }: Entry): string =>
    `/challenges/${challenge.id}/${view}/${player.id}`;
  const ghost = (entry: Entry, label: string): VNode => (
    <a class="button" href={pathTo("ghost", entry)}>
      {label}
    </a>
  );
  return (
    <Board
      read={(place) => fetchLeaderboard(challenge.id, { limit: pageSize, ...place })}
      moreAt={moreAt}
      replayOf={(entry, isMine) => (isMine || isFinal(challenge) ? pathTo("replay", entry) : undefined)}
    >
      {({ entries: [winner], me }) => (
        <>
          {isFinal(challenge) && winner && (
            <div class="actions">
              {me?.rank !== 1 && ghost(winner, text.winnersGhost)}
              {me && ghost(me, text.ownGhost)}
            </div>
          )}
          {me && <NameButton>{playerText().change}</NameButton>}
        </>
      )}
    </Board>
  );
}
