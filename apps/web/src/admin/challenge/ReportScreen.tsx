import type { VNode } from "preact";
import { gameName } from "../../games/registry.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { challengeLabel } from "../../text/challenge-label.ts";
import { commonText } from "../../text/common.ts";
import { formatDuration, formatNumber } from "../../text/format.ts";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { AdminPage } from "../AdminPage.tsx";
import { dayPath, fetchReport } from "../calendar/api.ts";
import { ChallengeResults } from "../moderation/ChallengeResults.tsx";
import { Amendments } from "./Amendments.tsx";
import { BoardCard } from "./BoardCard.tsx";
import { formatOpening } from "./moments.ts";
import { Origin } from "./Origin.tsx";
import { PlayersLink } from "./PlayersLink.tsx";
import { reportText } from "./text.ts";

function Report({ id }: { id: string }): VNode {
  const text = reportText();
  const load = useLoad(() => fetchReport(id));
  if (load.phase !== "ready") return <Waiting load={load} />;
  const report = load.value;
  const figures = [
    [text.starts, formatNumber(report.starts)],
    [text.solves, formatNumber(report.solves)],
    [text.median, report.medianMs === null ? "–" : formatDuration(report.medianMs)],
  ];
  return (
    <>
      <div class="columns">
        <div class="column">
          <section class="card admin-report">
            <header>
              <p class="eyebrow">
                {gameName(report.game)} · {commonText().difficulty[report.difficulty]}
              </p>
              <h2>{challengeLabel(report)}</h2>
              <p class="soft admin-small">{formatOpening(report)}</p>
            </header>
            {report.voidReason !== undefined && <p class="admin-refusal">{text.voided(report.voidReason)}</p>}
            <Origin {...report} />
            <dl class="figures">
              {figures.map(([name, figure]) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
            <Amendments report={report} onChange={load.reload} />
            {report.date && (
              <a class="button button-quiet" href={dayPath(report.game, report.date)}>
                {text.day}
              </a>
            )}
          </section>
          <PlayersLink challengeId={id} />
        </div>
        <BoardCard
          game={report.game}
          board={report.board}
          solution={report.solution}
          playAt={`/admin/challenges/${id}/play`}
        />
      </div>
      <ChallengeResults challengeId={id} />
    </>
  );
}

export default function ReportScreen({ params: { id = "" } }: ScreenProps): VNode {
  return (
    <AdminPage title={reportText().challenge}>
      <Report id={id} />
    </AdminPage>
  );
}
