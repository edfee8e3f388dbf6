import { Attempt, MovesReply, NewPlayerReply, type Player } from "@dawnboard/protocol";
import { ApiClient, bodyOf, type Reply } from "./api-client.ts";

/** One player's attempt, as one tab would hold it. */
export class AttemptClient {
  constructor(
    readonly guest: Guest,
    /** As it stood when it was started. */
    readonly started: Attempt,
  ) {}

  get path(): string {
    return `/attempts/${this.started.id}`;
  }

  send(from: number, moves: unknown[]): Promise<Reply> {
    return this.guest.post(`${this.path}/moves`, { from, moves });
  }

  /** Sends moves that must be accepted. */
  async play(from: number, moves: unknown[]): Promise<MovesReply> {
    return bodyOf(await this.send(from, moves), MovesReply);
  }

  async read(): Promise<Attempt> {
    return bodyOf(await this.guest.get(this.path), Attempt);
  }
}

export class Guest extends ApiClient {
  declare readonly token: string;

  constructor(
    url: string,
    token: string,
    readonly player: Player,
  ) {
    super(url, token);
  }

  /** The same player, calling another server on the same database. */
  at(url: string): Guest {
    return new Guest(url, this.token, this.player);
  }

  /** Starts a first attempt, at today's ONDA unless told otherwise. */
  async start(challengeId?: string): Promise<AttemptClient> {
    const id = challengeId ?? (await this.todaysChallenge()).id;
    return new AttemptClient(this, bodyOf(await this.post(`/challenges/${id}/attempts`), Attempt, 201));
  }
}

export async function newGuest(url: string, name?: string): Promise<Guest> {
  const { player, token } = bodyOf(await new ApiClient(url).post("/players", { name }), NewPlayerReply, 201);
  return new Guest(url, token, player);
}
