import type { IncomingMessage } from "node:http";
import { API, socketJsonSchema } from "@dawnboard/protocol";
import { ApiError } from "../../platform/http/api-error.ts";
import type { Guards } from "../../platform/http/guards.ts";
import { ANYONE, type HttpContext, type Route, route } from "../../platform/http/route.ts";
import { pacerRecord } from "../pacers/queries.ts";
import { describeRoom } from "../store/describe.ts";
import { matchCsv } from "../store/matches.ts";
import type { RaceState } from "../store/state.ts";
import { type RaceStore, roomClosed } from "../store/store.ts";
import { currentRace, raceHistory } from "./history-queries.ts";
import type { Rooms } from "./rooms.ts";

/** Throws if this caller's socket to that room would be turned away. */
type CrowdCheck = (code: string, request: IncomingMessage) => void;

export function raceRoutes(
  rooms: Rooms,
  store: RaceStore,
  refuseIfCrowded: CrowdCheck,
  { access, peers, limits }: Guards,
): Route[] {
  const invitation = (http: HttpContext, code: string): string => `${peers.originOf(http.env.incoming)}/race/${code}`;
  const socketSchema = socketJsonSchema();
  const lookUp = async (http: HttpContext, code: string): Promise<RaceState> => {
    await limits.spend("roomLookups", peers.addressOf(http.env.incoming));
    const state = await store.read(await store.idOf(code));
    if (!state) throw roomClosed();
    return state;
  };
  return [
    route(API.createRace, {
      access: access.player,
      errors: ["too-many-rooms", "too-fast"],
      handle: async ({ caller, body, http }) => {
        await limits.spend("rooms", caller.id);
        // The schema lets these two be missing only where the rounds replace them.
        const { game = "onda", difficulty = "easy", timeLimitMinutes, rounds } = body;
        const code = await rooms.create(caller.id, { game, difficulty, timeLimitMinutes }, rounds);
        return { code, url: invitation(http, code) };
      },
    }),
    route(API.racePacer, {
      access: access.player,
      precedence: "queued",
      errors: ["too-many-rooms", "too-fast"],
      handle: async ({ caller, body: { skill, ...terms }, http }) => {
        await limits.spend("rooms", caller.id);
        const code = await rooms.racePacer(caller.id, skill, terms, () => http.env.incoming.socket.destroyed);
        return { code, url: invitation(http, code) };
      },
    }),
    route(API.getPacerRecord, { access: access.player, handle: ({ caller }) => pacerRecord(store.db, caller.id) }),
    route(API.exportMatch, {
      access: ANYONE,
      errors: ["too-fast"],
      handle: async ({ params, http }) => matchCsv(await lookUp(http, params.code)),
    }),
    route(API.getRace, {
      access: ANYONE,
      errors: ["too-fast"],
      handle: async ({ params, http }) => {
        refuseIfCrowded(params.code, http.env.incoming);
        const state = await lookUp(http, params.code);
        return { room: describeRoom(state, store.clock.now()), url: invitation(http, state.race.code) };
      },
    }),
    route(API.openRaceSocket, {
      access: access.playerOrVisitor,
      handle: () => {
        throw new ApiError(
          "invalid-input",
          "This address takes only a WebSocket. A proxy must pass on the Upgrade header.",
        );
      },
    }),
    route(API.getSocketSchema, { access: ANYONE, handle: () => socketSchema }),
    route(API.getCurrentRace, {
      access: access.player,
      handle: ({ caller }) => currentRace(store.db, caller.id, store.clock.now()),
    }),
    route(API.listMyRaces, {
      access: access.player,
      handle: ({ caller, query }) =>
        raceHistory(store.db, caller.id, query.before ? Math.max(0, Date.parse(query.before)) : undefined),
    }),
  ];
}
