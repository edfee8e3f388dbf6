import type { IncomingMessage } from "node:http";
import { type NewPlayerReply, PLAYER_HEADER, type Player } from "@dawnboard/protocol";
import Bowser from "bowser";
import type { Ranker } from "../leaderboards/index.ts";
import type { Clock } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { ApiError } from "../platform/http/api-error.ts";
import { credentialOf, markRecognised, unauthenticated } from "../platform/http/credentials.ts";
import type { Claim, PlayerAccess, SignedIn } from "../platform/http/guards.ts";
import { hashToken, newToken } from "../platform/secrets.ts";
import { guestName, readName } from "./names.ts";
import {
  type Admission,
  deletePlayer,
  findPlayerByToken,
  insertPlayer,
  isBanned,
  markTokenSeen,
  renamePlayer,
} from "./queries.ts";

export function nameTaken(name: string): ApiError {
  return new ApiError("name-taken", `The name "${name}", or one that looks like it, is taken.`);
}

/** How far a guest's name that was taken, or free, moves the next one's digits. They settle where a fifth are taken. */
const DIGITS_STEP = { taken: 0.1, free: 0.025 };

export class Players {
  /** The digits that a guest's name starts with, so that a full site does not try every shorter name first. */
  private guestDigits = 0;

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    private readonly ranker: Ranker,
    /** Lets other features settle what depends on a player. */
    private readonly beforeDeleting: (playerId: string) => Promise<void>,
  ) {}

  async create(wanted: string | undefined, deviceName: string | null, admission?: Admission): Promise<NewPlayerReply> {
    const token = newToken();
    for (let taken = 0; ; taken++) {
      const name = wanted === undefined ? guestName(Math.floor(this.guestDigits) + taken) : readName(wanted);
      const player = await insertPlayer(
        this.db,
        name,
        { hash: hashToken(token), deviceName },
        this.clock.now(),
        admission,
      );
      if (wanted === undefined)
        this.guestDigits = Math.max(0, this.guestDigits + (player ? -DIGITS_STEP.free : DIGITS_STEP.taken));
      if (player) return { player, token };
      if (wanted !== undefined) throw nameTaken(name.name);
    }
  }

  async rename({ id }: Player, wanted: string): Promise<Player> {
    const name = readName(wanted);
    if (!(await renamePlayer(this.db, id, name))) throw nameTaken(name.name);
    return { id, name: name.name };
  }

  isBanned({ id }: Player): Promise<boolean> {
    return isBanned(this.db, id);
  }

  markSeen(token: string): Promise<void> {
    return markTokenSeen(this.db, hashToken(token), this.clock.now());
  }

  /** Their tokens, attempts and results go with them, and the leaderboards close up before this returns. */
  async remove({ id }: Player): Promise<void> {
    await this.beforeDeleting(id);
    await deletePlayer(this.db, id);
    await this.ranker.catchUp(id);
  }
}

function checkCaller(request: IncomingMessage, playerId: string | null): void {
  if (playerId) markRecognised(request);
  // A stale cookie makes a visitor, but a program that sends a wrong token should hear of it.
  else if (credentialOf(request)?.via === "bearer") throw unauthenticated();
  // Windows share a cookie, so one may still show a player whom another has replaced.
  const expected = request.headers[PLAYER_HEADER];
  if (playerId && expected && expected !== playerId) {
    throw new ApiError("player-changed", `The caller is not the player that ${PLAYER_HEADER} names.`);
  }
}

function claimOf(request: IncomingMessage): Claim | null {
  const credential = credentialOf(request);
  return credential && { tokenHash: hashToken(credential.token), settle: (id) => checkCaller(request, id) };
}

export function playerAccess(db: Db): PlayerAccess {
  const identify = async (request: IncomingMessage): Promise<Player | null> => {
    const claim = claimOf(request);
    const player = claim && (await findPlayerByToken(db, claim.tokenHash));
    claim?.settle(player?.id ?? null);
    return player;
  };
  const required = <Found>(found: Found | null): Found => {
    if (found === null) throw unauthenticated();
    return found;
  };
  const deviceOf = async (request: IncomingMessage): Promise<SignedIn | null> => {
    const player = await identify(request);
    return player && { player, tokenHash: hashToken(required(credentialOf(request)).token) };
  };
  return {
    signedIn: { token: "required", checksPlayer: true, identify: async (request) => required(await deviceOf(request)) },
    cookieHolder: {
      token: "none",
      checksPlayer: true,
      identify: (request) => (credentialOf(request)?.via === "cookie" ? deviceOf(request) : null),
    },
    player: { token: "required", checksPlayer: true, identify: async (request) => required(await identify(request)) },
    playerOrVisitor: { token: "optional", checksPlayer: true, identify },
    claim: { token: "optional", checksPlayer: true, identify: claimOf },
    tokenHash: { token: "required", identify: (request) => hashToken(required(credentialOf(request)).token) },
  };
}

const HEADER_LENGTH = 300;
const NAME_LENGTH = 60;

/** The browser and its system, which is all that is kept of a User-Agent. */
export function deviceNameOf({ headers }: IncomingMessage): string | null {
  const agent = headers["user-agent"]?.slice(0, HEADER_LENGTH);
  if (!agent) return null;
  const parser = Bowser.getParser(agent, true);
  return [parser.getBrowserName(), parser.getOSName()].filter(Boolean).join(" · ").slice(0, NAME_LENGTH) || null;
}
