import "./moderation.css";
import { REASON_LENGTH, type ReviewedResult, type ReviewReply, type Ruling } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { Refusal } from "../Refusal.tsx";
import { adminRequest } from "../request.ts";
import { useAdminAction } from "../use-admin-action.ts";
import { AskDialog } from "./AskDialog.tsx";
import { Pager } from "./Pager.tsx";
import { ReplayDialog } from "./ReplayDialog.tsx";
import { ResultRow } from "./ResultRow.tsx";
import { decide, restore, rulingsFor } from "./rulings.ts";
import { moderationText } from "./text.ts";

interface ResultListProps {
  /** The admin route that lists them. */
  path: string;
  naming: "player" | "challenge" | "both";
  whenEmpty: string;
}

interface Case {
  rows: ReviewedResult[];
  verdict: Ruling;
}

function ResultPage({
  path,
  naming,
  whenEmpty,
  offset,
  onTurn,
}: ResultListProps & { offset: number; onTurn(offset: number): void }): VNode {
  const text = moderationText();
  const load = useLoad(() => adminRequest<ReviewReply>("GET", `${path}?offset=${offset}`));
  const [selected, setSelected] = useState<string[]>([]);
  const [watched, setWatched] = useState<ReviewedResult | null>(null);
  const [asked, setAsked] = useState<Case | null>(null);
  const [done, setDone] = useState<{ rows: ReviewedResult[]; changed: number } | null>(null);

  const rule = async ({ rows, verdict }: Case, reason?: string): Promise<void> => {
    setDone({ rows, changed: await decide(rows, verdict, reason) });
    setSelected([]);
    load.reload();
  };
  const chosen = useRef<Case | null>(null);
  const ruling = useAdminAction(async () => void (chosen.current && (await rule(chosen.current))));
  const undoing = useAdminAction(async () => {
    await restore(done?.rows ?? []).finally(load.reload);
    setDone(null);
  });
  const buttonsFor = (rows: ReviewedResult[]): VNode[] =>
    rulingsFor(rows).map((verdict) => {
      const choose = (): void => {
        setWatched(null);
        chosen.current = { rows, verdict };
        if (verdict === "reject" || verdict === "disqualify") setAsked(chosen.current);
        else ruling.run();
      };
      return (
        <button key={verdict} type="button" class="button" aria-disabled={ruling.isRunning} onClick={choose}>
          {text.rule[verdict]}
        </button>
      );
    });

  if (load.phase !== "ready") return <Waiting load={load} />;
  const { results, total } = load.value;
  const open = results.filter(({ isLate }) => !isLate);
  const picked = open.filter(({ attemptId }) => selected.includes(attemptId));
  return (
    <div class="review">
      {done && (
        <div class="review-bar review-done" role="status">
          <span>{text.changed(done.changed)}</span>
          <button type="button" class="button" aria-disabled={undoing.isRunning} onClick={undoing.run}>
            {text.undo}
          </button>
        </div>
      )}
      <Refusal error={ruling.error ?? undoing.error} />
      {total === 0 && <p class="soft">{whenEmpty}</p>}
      {open.length > 1 && (
        <div class="review-bar">
          <label class="review-check">
            <input
              type="checkbox"
              aria-label={text.selectAll}
              checked={picked.length === open.length}
              onChange={(event) => setSelected(event.currentTarget.checked ? open.map((row) => row.attemptId) : [])}
            />
            {picked.length > 0 ? text.selected(picked.length) : text.selectAll}
          </label>
          <div class="review-buttons">{buttonsFor(picked)}</div>
        </div>
      )}
      <ul class="review-rows">
        {results.map((row) => (
          <ResultRow
            key={row.attemptId}
            row={row}
            naming={naming}
            isSelected={picked.includes(row)}
            onSelect={(isOn) =>
              setSelected((ids) => (isOn ? [...ids, row.attemptId] : ids.filter((id) => id !== row.attemptId)))
            }
          >
            <button type="button" class="button" onClick={() => setWatched(row)}>
              {text.replay}
            </button>
            {buttonsFor([row])}
          </ResultRow>
        ))}
      </ul>
      <Pager offset={offset} total={total} onTurn={onTurn} />
      {watched && (
        <ReplayDialog row={watched} onClose={() => setWatched(null)}>
          {buttonsFor([watched])}
        </ReplayDialog>
      )}
      {asked && (
        <AskDialog
          title={`${text.rule[asked.verdict]} · ${asked.rows.length === 1 ? asked.rows[0]?.player.name : text.resultCount(asked.rows.length)}`}
          about={text.aboutRemoval}
          field={{ label: text.publicReason, maxLength: REASON_LENGTH }}
          confirm={text.rule[asked.verdict]}
          act={(reason) => rule(asked, reason)}
          onClose={() => setAsked(null)}
        />
      )}
    </div>
  );
}

/** Results to watch and rule on, singly or together. */
export function ResultList(props: ResultListProps): VNode {
  const [offset, setOffset] = useState(0);
  return <ResultPage key={offset} {...props} offset={offset} onTurn={setOffset} />;
}
