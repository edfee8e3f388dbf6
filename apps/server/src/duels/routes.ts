import { API } from "@dawnboard/protocol";
import type { Guards } from "../platform/http/guards.ts";
import { type Route, route } from "../platform/http/route.ts";
import type { Duels } from "./duels.ts";

export function duelRoutes(duels: Duels, { access, limits }: Guards): Route[] {
  return [
    route(API.createDuel, {
      access: access.player,
      precedence: "queued",
      errors: ["too-many-duels", "too-fast"],
      handle: async ({ caller, body }) => {
        await limits.spend("duels", caller.id);
        return duels.create(caller.id, body);
      },
    }),
    route(API.createReturnDuel, {
      access: access.player,
      precedence: "queued",
      errors: ["too-many-duels", "too-fast"],
      handle: async ({ caller, params, body, http }) => {
        await limits.spend("duels", caller.id);
        const { challenge, isNew } = await duels.createReturn(caller.id, params.id, body.opponentId);
        if (!isNew) http.status(200);
        return challenge;
      },
    }),
    route(API.getDuel, {
      access: access.playerOrVisitor,
      handle: ({ caller, params }) => duels.describe(params.id, caller?.id),
    }),
    route(API.listDuels, {
      access: access.player,
      handle: ({ caller }) => duels.listFor(caller.id),
    }),
  ];
}
