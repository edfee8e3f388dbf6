import { difficultyOf } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { NewChallengeRequest, SeededChallenge } from "@dawnboard/protocol";
import type { Challenges } from "../challenges/challenges.ts";
import type { ChallengeQueries } from "../challenges/queries.ts";
import { ApiError } from "../http/api-error.ts";
import type { Guards } from "../http/guards.ts";
import { type Route, route } from "../http/route.ts";

export function seedingRoutes(challenges: Challenges, queries: ChallengeQueries, { admin }: Guards): Route[] {
  return [
    route({
      method: "post",
      path: "/admin/challenges",
      summary: "Create an event from a level",
      access: admin,
      body: NewChallengeRequest,
      reply: SeededChallenge,
      statuses: [201],
      handle: async ({ body: { game, title, level, ...times } }) => {
        const [opensAt, closesAt] = [Date.parse(times.opensAt), Date.parse(times.closesAt)];
        if (closesAt <= opensAt)
          throw new ApiError("invalid-input", "Invalid body.closesAt: it must be after opensAt.");
        const { board, solution } = GAMES[game].generate(level);
        const event = { game, title, level, difficulty: difficultyOf(level), opensAt, closesAt, finalAt: closesAt };
        return { ...challenges.describe(await queries.insertEvent({ ...event, board, solution })), board };
      },
    }),
  ];
}
