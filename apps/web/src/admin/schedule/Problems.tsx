import type { DateOrder, ScheduleProblem, ScheduleProblemCode } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { problemText } from "./problem-text.ts";
import { scheduleText } from "./text.ts";

const ORDERS: DateOrder[] = ["day-first", "month-first"];
/** For these the server's own words add a detail, such as the rule's name. */
const DETAILED: ScheduleProblemCode[] = ["unreadable-import", "unsupported-rule", "unsound-board"];

interface ProblemsProps {
  problems: ScheduleProblem[];
  onOrder(order: DateOrder): void;
}

export function Problems({ problems, onOrder }: ProblemsProps): VNode {
  const text = scheduleText();
  return (
    <section class="column">
      <div role="alert">
        <h2>{text.problems(problems.length)}</h2>
      </div>
      <p class="soft">{text.fixFirst}</p>
      <ul class="schedule-problems">
        {problems.map(({ code, row, column, text: cell, message }) => (
          <li key={`${row} ${column} ${code}`} class="admin-refusal">
            {row !== null && (
              <strong>
                {text.row(row)}
                {column && ` · ${text.columns[column]}`} {cell && <code>{cell}</code>}
              </strong>
            )}
            <p>{problemText()[code]}</p>
            {DETAILED.includes(code) && <p lang="en">{message}</p>}
            {code === "ambiguous-date" && (
              <div class="actions">
                {ORDERS.map((order) => (
                  <button key={order} type="button" class="button" onClick={() => onOrder(order)}>
                    {text.orders[order]}
                  </button>
                ))}
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
