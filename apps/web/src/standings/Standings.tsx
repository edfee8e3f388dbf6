import type { LeaderboardReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchLeaderboard } from "../api/challenges.ts";
import { NameButton } from "../player/NameButton.tsx";
import { playerText } from "../player/text.ts";
import { errorText } from "../text/errors.ts";
import { useAction } from "../ui/use-action.ts";
import { useLoad } from "../ui/use-load.ts";
import { Waiting } from "../ui/Waiting.tsx";
import { StandingsTable } from "./StandingsTable.tsx";
import { standingsText } from "./text.ts";

interface StandingsProps {
  challengeId: string;
  pageSize: number;
  /** Where the rest can be seen. Without it, further pages load in place. */
  moreAt?: string;
}

function Pages({ challengeId, pageSize, moreAt, first }: StandingsProps & { first: LeaderboardReply }): VNode {
  const text = standingsText();
  const [{ entries, me, total, nextCursor }, setShown] = useState(first);
  const more = useAction(async () => {
    const page = await fetchLeaderboard(challengeId, pageSize, nextCursor ?? undefined);
    setShown({ ...page, entries: [...entries, ...page.entries] });
  });
  if (entries.length === 0 && !me) return <p class="soft">{text.empty}</p>;
  return (
    <>
      <StandingsTable entries={entries} me={me} caption={me ? text.place(me.rank, total) : text.players(total)} />
      {more.fault && (
        <p class="fault" role="alert">
          {errorText()[more.fault]}
        </p>
      )}
      {nextCursor &&
        (moreAt ? (
          <a class="button" href={moreAt}>
            {text.all}
          </a>
        ) : (
          <button type="button" class="button" aria-disabled={more.isRunning} onClick={more.run}>
            {text.more}
          </button>
        ))}
      {me && <NameButton>{playerText().change}</NameButton>}
    </>
  );
}

/** A challenge's leaderboard, which always shows the player's own row. */
export function Standings(props: StandingsProps): VNode {
  const load = useLoad(() => fetchLeaderboard(props.challengeId, props.pageSize));
  return load.phase === "ready" ? <Pages {...props} first={load.value} /> : <Waiting load={load} />;
}
