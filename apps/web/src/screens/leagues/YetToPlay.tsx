import { GAME_IDS } from "@dawnboard/engine";
import type { LeagueMember } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { gameName } from "../../games/registry.ts";
import { player } from "../../player/session.ts";
import { leagueText } from "./text.ts";

export function YetToPlay({ members }: { members: readonly LeagueMember[] }): VNode {
  const text = leagueText();
  const awaited = GAME_IDS.map((game) => ({
    game,
    players: members.filter(({ toPlay }) => toPlay.includes(game)).map((member) => member.player),
  })).filter(({ players }) => players.length > 0);
  const me = player.value;
  const isMyTurn = awaited.some(({ players }) => players.some(({ id }) => id === me?.id));
  return (
    <section class="card" aria-label={text.yetToPlay}>
      <h2>{awaited.length > 0 ? text.yetToPlay : text.allPlayed}</h2>
      {awaited.map(({ game, players }) => (
        <div key={game}>
          <p class="eyebrow">{gameName(game)}</p>
          <ul class="league-awaited" aria-label={gameName(game)}>
            {players.map(({ id, name }) => (
              <li key={id} aria-current={id === me?.id || undefined}>
                <bdi>{id === me?.id ? me.name : name}</bdi>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {isMyTurn && (
        <a class="button button-main" href="/">
          {text.play}
        </a>
      )}
    </section>
  );
}
