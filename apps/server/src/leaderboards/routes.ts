import { API, type LeaderboardQuery, type Player } from "@dawnboard/protocol";
import type { Challenges, Dailies } from "../challenges/index.ts";
import { asRowId } from "../platform/db/db.ts";
import { unauthenticated } from "../platform/http/credentials.ts";
import type { Guards } from "../platform/http/guards.ts";
import { ANYONE, type Route, route } from "../platform/http/route.ts";
import { type Leaderboards, periodLeaderboard, spanOf } from "./leaderboards.ts";

function readerOf({ around }: LeaderboardQuery, caller: Player | null): string | undefined {
  if (around && !caller) throw unauthenticated();
  return caller?.id;
}

export function leaderboardRoutes(
  leaderboards: Leaderboards,
  challenges: Challenges,
  dailies: Dailies,
  { access }: Guards,
): Route[] {
  return [
    route(API.getLeaderboard, {
      access: access.claim,
      isShared: true,
      handle: async ({ caller, params: { id }, query, http }) => {
        const leaderboard = asRowId(id).toLowerCase();
        const copied = caller && (await leaderboards.ofBusyChallenge(leaderboard, query, caller));
        if (copied) return copied;
        // A page around the reader cannot be asked for until they are known.
        const reader = query.around
          ? readerOf(query, await access.playerOrVisitor.identify(http.env.incoming))
          : caller;
        const page = await leaderboards.ofChallenge(leaderboard, query, reader ?? undefined);
        // A challenge with a result has opened, so most reads need not ask.
        if (page.total === 0) await challenges.opened(id);
        return page;
      },
    }),
    route(API.getScores, {
      access: ANYONE,
      isShared: true,
      handle: async ({ params }) => leaderboards.scores((await challenges.opened(params.id)).id),
    }),
    route(API.getTotals, {
      access: access.playerOrVisitor,
      isShared: true,
      handle: async ({ caller, params: { period }, query }) => {
        const date = query.date ?? (await dailies.today()).date;
        const page = await leaderboards.ofTotals(
          periodLeaderboard(period, date, query.game),
          query,
          readerOf(query, caller),
        );
        return { ...spanOf(period, date), ...page };
      },
    }),
  ];
}
