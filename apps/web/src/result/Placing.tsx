import "./placing.css";
import type { Challenge, LeaderboardReply, Result, ScoresReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchStreaks } from "../api/history.ts";
import { fetchLeaderboard, fetchScores } from "../api/leaderboards.ts";
import { useRefresh } from "../standings/use-refresh.ts";
import { formatNumber } from "../text/format.ts";
import { useLoad } from "../ui/use-load.ts";
import { placingText } from "./placing-text.ts";
import { ScoreChart } from "./ScoreChart.tsx";
import { Share } from "./Share.tsx";
import { shareText } from "./share-text.ts";

function Figure({ label, value, note }: { label: string; value: string; note: string }): VNode {
  return (
    <div>
      <dt class="eyebrow">{label}</dt>
      <dd>
        <strong>{value}</strong> {note}
      </dd>
    </div>
  );
}

/** Where a result stands among the others. Sharing works even if none of that can be fetched. */
export function Placing({ challenge, result }: { challenge: Challenge; result: Result }): VNode {
  const text = placingText();
  const readField = (): Promise<[LeaderboardReply, ScoresReply]> =>
    Promise.all([fetchLeaderboard(challenge.id, { limit: 1 }), fetchScores(challenge.id)]);
  const [field, setField] = useState<[LeaderboardReply, ScoresReply] | []>([]);
  const update = async (): Promise<void> => setField(await readField());
  useLoad(update);
  useRefresh(update);
  const feedsStreak =
    challenge.kind === "daily" && result.standing !== "unranked" && challenge.voidReason === undefined;
  const streaks = useLoad(async () => (feedsStreak ? fetchStreaks() : []));
  const streak = streaks.phase === "ready" ? streaks.value.find(({ game }) => game === challenge.game) : undefined;

  const [board, scores] = field;
  const place = board?.me ? { rank: board.me.rank, total: board.total } : undefined;
  return (
    <section class="card placing" aria-label={text.title}>
      {(place || streak) && (
        <dl class="figures">
          {place && <Figure label={text.rank} value={formatNumber(place.rank)} note={text.of(place.total)} />}
          {place && place.total > 1 && (
            <Figure
              label={text.aheadOf}
              value={text.percent(Math.floor((100 * (place.total - place.rank)) / (place.total - 1)))}
              note={text.ofOthers}
            />
          )}
          {streak && <Figure label={text.streak} value={formatNumber(streak.current)} note={text.best(streak.best)} />}
        </dl>
      )}
      <Share text={shareText(challenge, result, place)} />
      {scores && scores.total > 0 && <ScoreChart scores={scores} score={result.score} />}
    </section>
  );
}
