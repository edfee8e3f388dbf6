import type { ScheduleRow } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAME_COVERS, gameName } from "../../games/registry.ts";
import { commonText } from "../../text/common.ts";
import { writeDate } from "../../text/format.ts";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { scheduleText } from "./text.ts";

/** A month of both games. Thousands of boards at once would freeze the page. */
const ROWS_AT_ONCE = 62;

function Row({ row, date, game, difficulty, title, setter, board, action }: ScheduleRow): VNode {
  const text = scheduleText();
  const load = useLoad(GAME_COVERS[game].load);
  return (
    <li class="card">
      <p class="eyebrow">
        {text.row(row)} · {text.actions[action]}
      </p>
      <h2>{writeDate(date, { dateStyle: "full", timeZone: "UTC" })}</h2>
      <p class="soft">
        {gameName(game)} · {commonText().difficulty[difficulty]}
      </p>
      {load.phase === "ready" ? (
        <load.value.Diagram board={board} position={load.value.rules.start(board)} />
      ) : (
        <Waiting load={load} />
      )}
      {(title || setter) && <p>{[title, setter].filter(Boolean).join(" · ")}</p>}
    </li>
  );
}

export function Rows({ rows }: { rows: ScheduleRow[] }): VNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <>
      <ul class="schedule-rows">
        {rows.slice(0, shown).map((row) => (
          <Row key={`${row.row} ${row.game}`} {...row} />
        ))}
      </ul>
      {rows.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          {scheduleText().more}
        </button>
      )}
    </>
  );
}
