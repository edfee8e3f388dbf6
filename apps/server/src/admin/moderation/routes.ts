import { API } from "@dawnboard/protocol";
import type { Challenges } from "../../challenges/index.ts";
import type { Ranker } from "../../leaderboards/index.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/db.ts";
import { ApiError } from "../../platform/http/api-error.ts";
import { DownloadSlots } from "../../platform/http/download.ts";
import type { Guards } from "../../platform/http/guards.ts";
import { type Route, route } from "../../platform/http/route.ts";
import { replayOf } from "../../replays/index.ts";
import { challengeInConsole, isInConsole, noteKnown } from "../organisers/fairness.ts";
import { challengeOfAttempt } from "../organisers/queries.ts";
import { knownPlayer, PlayerModeration, ResultModeration } from "./moderation.ts";
import { HELD, listResults, narrowed, ofChallenge, ofPlayer, searchPlayers } from "./queries.ts";
import { resultsCsv } from "./results-csv.ts";

interface ModerationParts {
  db: Db;
  clock: Clock;
  ranker: Ranker;
  challenges: Challenges;
}

export function moderationRoutes(
  { db, clock, ranker, challenges }: ModerationParts,
  { admin: access, adminToken }: Guards,
): Route[] {
  const resultModeration = new ResultModeration(db, clock, ranker);
  const playerModeration = new PlayerModeration(db, clock, ranker);
  const resultFiles = new DownloadSlots("result files");
  return [
    route(API.listHeldResults, {
      access,
      handle: ({ query }) => listResults(db, narrowed(HELD, isInConsole(clock.now())), query.offset),
    }),
    route(API.listChallengeResults, {
      access,
      handle: async ({ params, query }) =>
        listResults(db, ofChallenge((await challengeInConsole(challenges, params.id)).id), query.offset),
    }),
    route(API.exportChallengeResults, {
      access,
      errors: ["too-fast"],
      handle: async ({ params, http }) => {
        const challenge = await challengeInConsole(challenges, params.id);
        resultFiles.takeFor(http.env.outgoing);
        await ranker.drain();
        return resultsCsv(db, challenge);
      },
    }),
    route(API.getAttemptReplay, {
      access,
      handle: async ({ caller, params }) => {
        const seen = caller.organiser && (await challengeOfAttempt(db, params.id, clock.now()));
        if (seen) await noteKnown(db, clock.now(), "saw", [seen]);
        const replay = (seen || !caller.organiser) && (await replayOf(db, params.id));
        if (replay) return replay;
        throw new ApiError("not-found", `There is no attempt ${params.id}.`);
      },
    }),
    route(API.decideResults, {
      access,
      errors: ["not-found", "never-ranked", "already-decided"],
      handle: async ({ body }) => ({ changed: await resultModeration.decide(body) }),
    }),
    route(API.searchPlayers, {
      access,
      handle: ({ query }) => searchPlayers(db, query),
    }),
    route(API.listPlayerResults, {
      access,
      handle: async ({ params, query }) => {
        const theirs = ofPlayer((await knownPlayer(db, params.id)).id, clock.now());
        return listResults(db, narrowed(theirs, isInConsole(clock.now())), query.offset);
      },
    }),
    route(API.renamePlayer, {
      access,
      errors: ["invalid-name", "obscene-name", "name-taken", "changed-meanwhile"],
      handle: async ({ params, body, query }) => ({
        player: await playerModeration.rename(params.id, body.name, query.expected),
      }),
    }),
    route(API.banPlayer, {
      access,
      handle: ({ params, body }) => playerModeration.setBanned(params.id, true, body.reason),
    }),
    route(API.unbanPlayer, {
      access,
      handle: ({ params }) => playerModeration.setBanned(params.id, false),
    }),
    route(API.issueRecoveryCode, {
      access: adminToken,
      handle: async ({ params }) => ({ recoveryCode: await playerModeration.issueRecoveryCode(params.id) }),
    }),
  ];
}
