import type { DateOrder, ScheduleOutcome, SchedulePreview } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatList } from "../../text/format.ts";
import { Refusal } from "../Refusal.tsx";
import { adminRequest } from "../request.ts";
import { useAdminAction } from "../use-admin-action.ts";
import { Problems } from "./Problems.tsx";
import { Rows } from "./Rows.tsx";
import { scheduleText } from "./text.ts";

interface ReviewProps {
  file: Blob;
  order: DateOrder | undefined;
  onOrder(order: DateOrder): void;
}

/** One file under one order of dates, from its preview until it is applied. */
export function Review({ file, order, onOrder }: ReviewProps): VNode {
  const text = scheduleText();
  const query = order ? `?dateOrder=${order}` : "";
  const [preview, setPreview] = useState<SchedulePreview | null>(null);
  const [outcome, setOutcome] = useState<ScheduleOutcome | null>(null);
  const check = useAdminAction(async () =>
    setPreview(await adminRequest("POST", `/admin/schedule/preview${query}`, file)),
  );
  const apply = useAdminAction(async () => setOutcome(await adminRequest("POST", `/admin/schedule${query}`, file)));
  useEffect(check.run, []);

  if (check.error) return <Refusal error={check.error} />;
  if (!preview) return <p role="status">{text.checking}</p>;
  const { rows, problems, ignoredColumns } = preview;
  if (outcome) {
    return (
      <section class="card">
        <div role="status">
          <h2>{text.applied(outcome.add + outcome.replace + outcome.retitle)}</h2>
        </div>
        <a class="button button-main" href={`/admin?month=${rows[0]?.date.slice(0, 7)}`}>
          {text.calendar}
        </a>
      </section>
    );
  }
  const changes = rows.filter(({ action }) => action !== "skip").length;
  return (
    <>
      {problems.length > 0 && <Problems problems={problems} onOrder={onOrder} />}
      {ignoredColumns.length > 0 && <p class="note">{text.ignored(formatList(ignoredColumns))}</p>}
      {rows.some(({ source }) => source === "level" || source === "phrase") && <p class="note">{text.noSecret}</p>}
      {problems.length === 0 && changes === 0 && <p role="status">{text.nothingNew}</p>}
      {problems.length === 0 && changes > 0 && (
        <button type="button" class="button button-main" disabled={apply.isRunning} onClick={apply.run}>
          {text.apply(changes)}
        </button>
      )}
      <Refusal error={apply.error} />
      <Rows rows={rows} />
    </>
  );
}
