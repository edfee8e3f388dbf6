import { once } from "node:events";
import type { Move } from "@dawnboard/engine";
import { WebSocket } from "ws";
import { Person } from "./people.ts";

/** One socket. A spectator is a client with no moves. */
export class Client {
  moves: Move[] = [];
  readonly sentAt: number[] = [];
  acknowledged = 0;
  /** How many of each player's moves this client has seen. */
  private readonly seen = new Map<Client, number>();
  private readonly socket: WebSocket;

  constructor(
    private readonly crowd: Crowd,
    readonly id: string,
    url: string,
    headers: Record<string, string>,
  ) {
    this.socket = new WebSocket(url, { headers });
    this.socket.on("error", (error) => crowd.faults.push(error.message));
    this.socket.on("close", (code) => crowd.faults.push(`a socket closed with ${code}`));
  }

  async listen<Message>(hear: (message: Message) => void): Promise<void> {
    this.socket.on("message", (data) => hear(JSON.parse(String(data))));
    await once(this.socket, "open");
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  move(): void {
    const from = this.sentAt.push(performance.now()) - 1;
    this.send({ type: "moves", from, moves: [this.moves[from]] });
  }

  /** A frame has shown that a player has made `count` moves. Every one that is news to this client is timed. */
  see(playerId: string, count: number): void {
    const mover = this.crowd.players.get(playerId);
    if (!mover || mover === this) return;
    const before = this.seen.get(mover) ?? 0;
    if (count <= before) return;
    this.seen.set(mover, count);
    const now = performance.now();
    for (const sentAt of mover.sentAt.slice(before, count)) this.crowd.sightings.push({ sentAt, ms: now - sentAt });
  }

  close(): void {
    this.socket.terminate();
  }
}

/** Every client of one run, and what they saw. */
export class Crowd {
  readonly players = new Map<string, Client>();
  readonly spectators: Client[] = [];
  readonly sightings: { sentAt: number; ms: number }[] = [];
  readonly faults: string[] = [];

  addPlayer(id: string, url: string, headers: Record<string, string> = {}): Client {
    const client = new Client(this, id, url, headers);
    this.players.set(id, client);
    return client;
  }

  addSpectator(url: string): Client {
    const client = new Client(this, "", url, new Person().socketHeaders);
    this.spectators.push(client);
    return client;
  }

  leave(): void {
    for (const client of [...this.players.values(), ...this.spectators]) client.close();
  }
}
