import "./moderation.css";
import type { PlayerSearchReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { AdminPage } from "../AdminPage.tsx";
import { adminRequest } from "../request.ts";
import { adminText } from "../text.ts";
import { Pager } from "./Pager.tsx";
import { PlayerRow } from "./PlayerRow.tsx";
import { moderationText } from "./text.ts";

const TYPING_PAUSE_MS = 250;

interface Filter {
  search: string;
  isBannedOnly: boolean;
  offset: number;
}

function Found({ filter, onTurn }: { filter: Filter; onTurn(offset: number): void }): VNode {
  const { search, isBannedOnly, offset } = filter;
  const query = new URLSearchParams({ search, offset: String(offset), ...(isBannedOnly && { only: "banned" }) });
  const load = useLoad(() => adminRequest<PlayerSearchReply>("GET", `/admin/players?${query}`));
  if (load.phase !== "ready") return <Waiting load={load} />;
  const { players, total } = load.value;
  return (
    <div class="review">
      {total === 0 && <p class="soft">{moderationText().noPlayers}</p>}
      <ul class="review-rows">
        {players.map((player) => (
          <PlayerRow key={player.id} player={player} onChange={load.reload} />
        ))}
      </ul>
      <Pager offset={offset} total={total} onTurn={onTurn} />
    </div>
  );
}

export default function PlayersScreen(): VNode {
  const text = moderationText();
  const [typed, setTyped] = useState("");
  const [filter, setFilter] = useState<Filter>({ search: "", isBannedOnly: false, offset: 0 });
  useEffect(() => {
    const timer = setTimeout(() => setFilter((old) => ({ ...old, search: typed, offset: 0 })), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <AdminPage title={adminText().sections.players}>
      <section class="card">
        <div>
          <div class="form">
            <label>
              {text.search}
              <input
                type="search"
                value={typed}
                maxLength={100}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </label>
          </div>
          <label class="review-check">
            <input
              type="checkbox"
              checked={filter.isBannedOnly}
              onChange={(event) => setFilter({ ...filter, isBannedOnly: event.currentTarget.checked, offset: 0 })}
            />
            {text.onlyBanned}
          </label>
        </div>
        <Found key={JSON.stringify(filter)} filter={filter} onTurn={(offset) => setFilter({ ...filter, offset })} />
      </section>
    </AdminPage>
  );
}
