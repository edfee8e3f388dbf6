import type { PlannedDay, PlanReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { gameName } from "../../games/registry.ts";
import { addDays, dateFormat, datesOf, weekdayOf } from "../../history/periods.ts";
import { commonText } from "../../text/common.ts";
import { formatDate } from "../../text/format.ts";
import { dayPath } from "./api.ts";
import { type Status, StatusIcon, statusOf } from "./status.tsx";
import { planText } from "./text.ts";

const KEY: Status[] = ["automatic", "seeded", "played", "voided"];

function Slot({ day }: { day: PlannedDay }): VNode {
  const status = statusOf(day);
  const name = gameName(day.game);
  const detail = day.challenge?.title ?? commonText().difficulty[day.difficulty];
  const label = `${formatDate(day.date)}, ${name}, ${planText().status[status]}, ${detail}`;
  return (
    <a href={dayPath(day.game, day.date)} data-status={status} title={label}>
      <p class="spoken">{label}</p>
      <b aria-hidden="true">{name.charAt(0)}</b>
      <StatusIcon status={status} />
      {status !== "none" && <span aria-hidden="true">{detail}</span>}
    </a>
  );
}

export function Month({ plan: { month, today, days } }: { plan: PlanReply }): VNode {
  const first = `${month}-01`;
  const blanks = weekdayOf(first);
  const weekday = dateFormat({ weekday: "short" });
  return (
    <>
      <ul class="plan-key" aria-hidden="true">
        {[...new Set(days.map(({ game }) => gameName(game)))].map((name) => (
          <li key={name}>
            <b>{name.charAt(0)}</b>
            {name}
          </li>
        ))}
        {KEY.map((status) => (
          <li key={status} data-status={status}>
            <StatusIcon status={status} />
            {planText().status[status]}
          </li>
        ))}
      </ul>
      <div class="plan-month figures">
        {Array.from({ length: 7 }, (_, day) => (
          <small key={day} aria-hidden="true">
            {weekday.format(new Date(addDays(first, day - blanks)))}
          </small>
        ))}
        {Array.from({ length: blanks }, (_, day) => (
          <span key={`blank-${day}`} />
        ))}
        {datesOf(month).map((date) => (
          <div key={date} aria-current={date === today ? "date" : undefined}>
            <time dateTime={date}>{Number(date.slice(8))}</time>
            {days
              .filter((day) => day.date === date)
              .map((day) => (
                <Slot key={day.game} day={day} />
              ))}
          </div>
        ))}
      </div>
    </>
  );
}
