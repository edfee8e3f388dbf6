import { REFUSAL_CODES } from "@dawnboard/engine";
import { API } from "@dawnboard/protocol";
import type { Guards } from "../platform/http/guards.ts";
import { type Route, route } from "../platform/http/route.ts";
import type { Attempts } from "./attempts.ts";
import type { Referee } from "./referee.ts";

export function attemptRoutes(attempts: Attempts, referee: Referee, { access, limits }: Guards): Route[] {
  return [
    route(API.startAttempt, {
      access: access.player,
      errors: ["challenge-closed"],
      handle: async ({ caller, params, query, http }) => {
        const { attempt, isNew } = await attempts.start(params.id, caller, { onlyIfRanked: query.only === "ranked" });
        if (!isNew) http.status(200);
        return attempt;
      },
    }),
    route(API.getOwnAttempt, {
      access: access.playerOrVisitor,
      handle: ({ caller, params }) => attempts.ofPlayer(params.id, caller),
    }),
    route(API.getAttempt, {
      access: access.tokenHash,
      precedence: "play",
      handle: async ({ caller, params }) => attempts.describe(await attempts.owned(caller, params.id)),
    }),
    route(API.sendMoves, {
      access: access.tokenHash,
      precedence: "play",
      errors: ["log-gap", "log-conflict", "race-not-started", "no-hints", "too-fast", ...REFUSAL_CODES],
      handle: async ({ caller, params, body }) => {
        await limits.spendMoves(caller, body.moves.length);
        return referee.submit(caller, params.id, body);
      },
    }),
  ];
}
