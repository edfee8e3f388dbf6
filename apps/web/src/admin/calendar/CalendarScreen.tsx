import "./calendar.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PeriodStepper } from "../../history/PeriodStepper.tsx";
import { addDays, formatMonth } from "../../history/periods.ts";
import { useSearchParam } from "../../routing/use-search-param.ts";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { AdminPage } from "../AdminPage.tsx";
import { adminText } from "../text.ts";
import { fetchPlan } from "./api.ts";
import { Events } from "./Events.tsx";
import { Month } from "./Month.tsx";
import { planText } from "./text.ts";

function MonthPlan({ month, onLoad }: { month: string; onLoad(month: string): void }): VNode {
  const load = useLoad(async () => {
    const plan = await fetchPlan(month);
    onLoad(plan.month);
    return plan;
  });
  if (load.phase !== "ready") return <Waiting load={load} />;
  return (
    <>
      <Month plan={load.value} />
      <p class="soft admin-small">{planText().zone(load.value.timeZone)}</p>
      <Events events={load.value.events} />
    </>
  );
}

/** The stepper stays while a month loads, so that it keeps the focus. */
function Plan(): VNode {
  const [asked = "", setMonth] = useSearchParam("month");
  const [loaded, setLoaded] = useState("");
  const wanted = /^2\d{3}-(0[1-9]|1[0-2])$/.test(asked) ? asked : "";
  const month = wanted || loaded;
  return (
    <>
      {month && (
        <PeriodStepper
          name={formatMonth(`${month}-01`)}
          earlier={addDays(`${month}-01`, -1)}
          later={addDays(`${month}-01`, 31)}
          onStep={(date) => setMonth(date.slice(0, 7))}
        />
      )}
      <MonthPlan key={wanted} month={wanted} onLoad={setLoaded} />
    </>
  );
}

export default function CalendarScreen(): VNode {
  return (
    <AdminPage title={adminText().sections.calendar}>
      <Plan />
    </AdminPage>
  );
}
