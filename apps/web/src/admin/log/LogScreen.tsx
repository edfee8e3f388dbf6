import "./log.css";
import type { AdminLogEntry, AdminLogReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gameName } from "../../games/registry.ts";
import { formatDate } from "../../text/format.ts";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { AdminPage } from "../AdminPage.tsx";
import { dayPath } from "../calendar/api.ts";
import { formatMoment } from "../challenge/moments.ts";
import { Refusal } from "../Refusal.tsx";
import { adminRequest } from "../request.ts";
import { adminText } from "../text.ts";
import { useAdminAction } from "../use-admin-action.ts";
import { logText } from "./text.ts";

function Entry({ entry: { at, action, challenge, player, note } }: { entry: AdminLogEntry }): VNode {
  return (
    <li>
      <time class="soft figures" dateTime={at}>
        {formatMoment(at)}
      </time>
      <strong>{logText().actions[action]}</strong>
      <div>
        {player && <bdi>{player.name}</bdi>}
        {/* A day outlasts its challenges, which are replaced. */}
        {challenge && (
          <a href={challenge.date ? dayPath(challenge.game, challenge.date) : `/admin/challenges/${challenge.id}`}>
            {[gameName(challenge.game), challenge.date && formatDate(challenge.date), challenge.title]
              .filter(Boolean)
              .join(" · ")}
          </a>
        )}
        {note && <bdi class="soft">{action === "import-schedule" ? logText().changes(Number(note)) : note}</bdi>}
      </div>
    </li>
  );
}

function Log(): VNode {
  const text = logText();
  const load = useLoad(() => adminRequest<AdminLogReply>("GET", "/admin/log"));
  const [older, setOlder] = useState<AdminLogReply[]>([]);
  const pages = load.phase === "ready" ? [load.value, ...older] : [];
  const before = pages.at(-1)?.nextBefore;
  const more = useAdminAction(async () =>
    setOlder([...older, await adminRequest("GET", `/admin/log?before=${before}`)]),
  );
  if (load.phase !== "ready") return <Waiting load={load} />;
  const entries = pages.flatMap((page) => page.entries);
  if (entries.length === 0) return <p class="soft">{text.empty}</p>;
  return (
    <>
      <ol class="card admin-log">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ol>
      <Refusal error={more.error} />
      {before && (
        <button type="button" class="button" aria-disabled={more.isRunning} onClick={more.run}>
          {text.older}
        </button>
      )}
    </>
  );
}

export default function LogScreen(): VNode {
  return (
    <AdminPage title={adminText().sections.log}>
      <Log />
    </AdminPage>
  );
}
