import type { IncomingMessage } from "node:http";
import { API, type Player } from "@dawnboard/protocol";
import { hashToken } from "../secrets.ts";
import { credentialOf } from "./credentials.ts";
import type { KeptReplies } from "./kept-replies.ts";
import type { Peers } from "./peers.ts";
import type { RateLimits } from "./rate-limits.ts";
import type { Access, HttpContext, Route } from "./route.ts";

/** A player on one of their devices. */
export interface SignedIn {
  player: Player;
  tokenHash: string;
}

/** A token that has yet to be looked up. */
export interface Claim {
  tokenHash: string;
  /** Takes whose it was found to be, if anyone's, and refuses as `playerOrVisitor` would have. */
  settle(playerId: string | null): void;
}

export interface PlayerAccess {
  signedIn: Access<SignedIn>;
  /** Whoever a browser's cookie belongs to, for a route that is about to replace it. */
  cookieHolder: Access<SignedIn | null>;
  player: Access<Player>;
  playerOrVisitor: Access<Player | null>;
  /** The same, for a handler whose own query looks the token up. Null for a visitor. */
  claim: Access<Claim | null>;
  /** Gives the token's hash unchecked, for a handler whose own query joins it to its player. */
  tokenHash: Access<string>;
}

/** Keeps visitors out of a members' site. */
export interface Gate {
  /** While it is, there is no need to ask. */
  readonly isOpen: boolean;
  /** Refuses whoever may not call this route. With no route, as for a socket, it lets no visitor in. */
  admit(request: IncomingMessage, spec?: Route): Promise<void>;
}

/** What routes need in order to know who is calling, from where, and how often. */
export interface Guards {
  access: PlayerAccess;
  /** The admin token, for which `organiser` is null, or an organiser's own token or cookie. */
  admin: Access<{ organiser: Player | null }>;
  adminToken: Access<null>;
  isOrganiser(player: Player): Promise<boolean>;
  gate: Gate;
  peers: Peers;
  limits: RateLimits;
}

/** For one route that a lesser token may call too. */
export function adminOr(token: string | undefined, admin: Access<null>): Access<null> {
  const wanted = token && hashToken(token);
  return {
    token: "admin",
    identify: (request) => (hashToken(credentialOf(request)?.token ?? "") === wanted ? null : admin.identify(request)),
  };
}

/**
 * Puts every route under the general limits, so that none can be added without one. A shared reply that comes from
 * memory never reaches its route, and so costs nothing here.
 */
export function limitRoutes(routes: Route[], { peers, limits }: Guards): Route[] {
  if (!limits.isOn) return routes;
  return routes.map((spec) => {
    // Moves have an allowance of their own.
    const isCountedByToken = ["optional", "required"].includes(spec.access.token) && spec.id !== API.sendMoves.id;
    const limited =
      <Reply>(run: (http: HttpContext, kept: KeptReplies) => Promise<Reply>) =>
      async (http: HttpContext, kept: KeptReplies): Promise<Reply> => {
        const credential = isCountedByToken && credentialOf(http.env.incoming);
        // The token first, so that one runaway device does not use up its whole class's allowance.
        if (credential) await limits.spend("tokenRequests", hashToken(credential.token));
        await limits.spend("requests", peers.addressOf(http.env.incoming));
        return run(http, kept);
      };
    return { ...spec, call: limited(spec.call), answer: limited(spec.answer) };
  });
}
