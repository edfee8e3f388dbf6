import type { HistoryReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchHistory } from "../../api/history.ts";
import { gameName } from "../../games/registry.ts";
import { markOf } from "../../history/record.ts";
import { historyText } from "../../history/text.ts";
import { standingsText } from "../../standings/text.ts";
import { challengeLabel } from "../../text/challenge-label.ts";
import { commonText } from "../../text/common.ts";
import { formatDuration, formatNumber } from "../../text/format.ts";
import { Fault } from "../../ui/Fault.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { profileText } from "./text.ts";

function Pages({ first }: { first: HistoryReply }): VNode {
  const [{ records, nextBefore }, setShown] = useState(first);
  const more = useAction(async () => {
    const page = await fetchHistory(nextBefore ?? undefined);
    setShown({ ...page, records: [...records, ...page.records] });
  });
  if (records.length === 0) return <p class="soft">{profileText().nothingYet}</p>;
  return (
    <>
      <ol class="played figures">
        {records.map((record) => {
          const { challenge, result } = record;
          const facts = [gameName(challenge.game), commonText().difficulty[challenge.difficulty]];
          return (
            <li key={challenge.id}>
              <a href={`/challenges/${challenge.id}`}>
                <bdi>{challengeLabel(challenge)}</bdi>
                <b>{result && formatNumber(result.score)}</b>
                <small>{[...facts, historyText().marks[markOf(record)]].join(" · ")}</small>
                <small>{result && formatDuration(result.durationMs)}</small>
              </a>
            </li>
          );
        })}
      </ol>
      <Fault code={more.fault} />
      {nextBefore && (
        <button type="button" class="button" aria-disabled={more.isRunning} onClick={more.run}>
          {standingsText().more}
        </button>
      )}
    </>
  );
}

export function PlayedList(): VNode {
  const text = profileText();
  const load = useLoad(() => fetchHistory());
  return (
    <section class="card" aria-label={text.history}>
      <h2>{text.history}</h2>
      {load.phase === "ready" ? <Pages first={load.value} /> : <Waiting load={load} />}
      <a class="button button-quiet" href="/races/history">
        {text.races}
      </a>
    </section>
  );
}
