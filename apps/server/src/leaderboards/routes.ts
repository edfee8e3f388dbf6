import { IdParams, LeaderboardQuery, LeaderboardReply } from "@dawnboard/protocol";
import type { Challenges } from "../challenges/challenges.ts";
import { unauthenticated } from "../http/credentials.ts";
import type { Guards } from "../http/guards.ts";
import { type Route, route } from "../http/route.ts";
import type { Leaderboards } from "./leaderboards.ts";

export function leaderboardRoutes(leaderboards: Leaderboards, challenges: Challenges, { access }: Guards): Route[] {
  return [
    route({
      method: "get",
      path: "/challenges/{id}/leaderboard",
      summary: "A page of a challenge's ranked results, and the caller's own",
      access: access.playerOrVisitor,
      params: IdParams,
      query: LeaderboardQuery,
      reply: LeaderboardReply,
      handle: async ({ caller, params, query }) => {
        const { id } = await challenges.opened(params.id);
        if (query.around && !caller) throw unauthenticated();
        return leaderboards.page(id, query, caller);
      },
    }),
  ];
}
