import { once } from "node:events";
import type { Attempt, OutgoingMessage, Room, ServerMessage } from "@dawnboard/protocol";
import { expect } from "vitest";
import { WebSocket } from "ws";
import { RaceSocket } from "../support/race-socket.ts";
import { type Dice, pick } from "./dice.ts";
import { scriptFor } from "./moves.ts";
import type { Receipt } from "./solver.ts";
import type { Caller, Traffic } from "./traffic.ts";

const PASSING_FAILURE = /ECONNREFUSED|ECONNRESET|EPIPE|socket hang up|server response: 503/;
/** The last answers a start that was sent again. */
const PASSING_REFUSALS = ["database-away", "busy", "race-started"];

/** One socket. Each wait gives undefined once the socket has failed. */
class Line {
  private readonly socket: RaceSocket;
  private isBroken = false;
  private refusal: Error | undefined;
  private wake = (): void => {};

  constructor(traffic: Traffic, guest: Caller, code: string) {
    const url = `${traffic.nextUrl().replace("http", "ws")}/api/v1/races/${code}/socket`;
    this.socket = new RaceSocket(new WebSocket(url, { headers: { authorization: `Bearer ${guest.token}` } }));
    this.socket.ws.once("open", () =>
      this.socket.ws.on("close", (closeCode) => {
        if (!this.isBroken) traffic.seen.closeCodes.push(closeCode);
        this.drop();
      }),
    );
    this.socket.ws.on("message", () => {
      const frame = this.socket.frames.at(-1) as ServerMessage;
      if (frame.type !== "error") return this.wake();
      if (frame.error.code === "busy") traffic.seen.busy++;
      if (!PASSING_REFUSALS.includes(frame.error.code)) this.refusal = new Error(`Refused: ${JSON.stringify(frame)}`);
      this.drop();
    });
  }

  async opens(): Promise<boolean> {
    try {
      await once(this.socket.ws, "open");
      return true;
    } catch (error) {
      if (PASSING_FAILURE.test(String(error))) return false;
      throw error;
    }
  }

  send(message: OutgoingMessage): void {
    this.socket.send(message);
  }

  /** The latest frame of a type, once it passes the test. */
  async latest<Type extends ServerMessage["type"]>(
    type: Type,
    passes: (frame: Extract<ServerMessage, { type: Type }>) => unknown = () => true,
  ): Promise<Extract<ServerMessage, { type: Type }> | undefined> {
    for (;;) {
      if (this.refusal) throw this.refusal;
      const frame = this.socket.frames.findLast((each) => each.type === type);
      if (frame && passes(frame)) return frame;
      if (this.isBroken) return undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  drop(): void {
    this.isBroken = true;
    this.socket.ws.terminate();
    this.wake();
  }
}

/** How one player goes about one race. */
export interface Manner {
  /** What to say in the lobby as it stands, if anything. */
  inLobby?(room: Room): OutgoingMessage | undefined;
  /** Until then the player dithers. */
  isTimeToSolve(): boolean;
  /** One dither in this many is a mistake. */
  slipsOneIn: number;
}

/** One player's race, as they were told of it. */
export interface Run {
  receipt: Receipt;
  /** The room's own id, which no other answer gives. */
  challengeId: string;
  /** Finished. */
  room: Room;
}

/** Plays a race over sockets, reconnecting as the page does. */
export class Racer {
  /** `solving` lasts from the sending of the solution until the race is seen to be over. */
  phase: "waiting" | "dithering" | "solving" | "done" = "waiting";
  private receipt: Receipt | undefined;
  /** Kept until it is acknowledged. */
  private batch: object[] | undefined;

  constructor(
    private readonly traffic: Traffic,
    private readonly guest: Caller,
    private readonly manner: Manner,
    private readonly dice: Dice,
  ) {}

  async race(code: string): Promise<Run> {
    const { traffic } = this;
    for (let tries = 0; ; tries++) {
      const line = new Line(traffic, this.guest, code);
      const drop = (): void => line.drop();
      traffic.abandoned.signal.addEventListener("abort", drop);
      const run = (await line.opens()) && (await this.playOn(line).finally(drop));
      traffic.abandoned.signal.removeEventListener("abort", drop);
      if (run) return run;
      await traffic.backOff(tries);
    }
  }

  /** Undefined if the socket failed before the race was over. */
  private async playOn(line: Line): Promise<Run | undefined> {
    const attempt = await this.awaitBoard(line);
    if (!attempt) return undefined;
    const { id, startedAt, events, game, board, challengeId } = attempt;
    this.receipt ??= { guest: this.guest, id, startedAt, events: [], result: null };
    const { receipt, traffic, manner, dice } = this;
    expect({ id, startedAt }).toEqual({ id: receipt.id, startedAt: receipt.startedAt });
    expect(events.slice(0, receipt.events.length)).toEqual(receipt.events);

    const { solution, slip, doodle } = scriptFor(game, board);
    while (!receipt.result) {
      const dither = dice(1, manner.slipsOneIn) === 1 ? slip : doodle;
      this.batch ??= manner.isTimeToSolve() ? solution : dither(pick(dice, solution).cell, dice);
      if (this.batch === solution) this.phase = "solving";
      const from = receipt.events.length;
      line.send({ type: "moves", from, moves: this.batch });
      const ack = await line.latest("ack", (frame) => frame.from === from);
      if (!ack) return undefined;
      receipt.events.push(...ack.events);
      receipt.result = ack.result;
      this.batch = undefined;
      traffic.seen.raceAcks++;
      if (this.phase === "waiting") this.phase = "dithering";
      const restsUntil = performance.now() + dice(100, 300);
      await traffic.until("a racer's next move", () => manner.isTimeToSolve() || performance.now() > restsUntil, 20);
    }
    const end = await line.latest("room", ({ room }) => room.phase === "finished");
    if (!end) return undefined;
    this.phase = "done";
    return { receipt, challengeId, room: end.room };
  }

  /** Speaks once for each size of the lobby, and skips the countdown. */
  private async awaitBoard(line: Line): Promise<Attempt | undefined> {
    for (let size = -1; ; ) {
      const news = await line.latest("room", ({ room }) => room.startsAt || room.players.length > size);
      if (!news) return undefined;
      const { room } = news;
      if (room.startsAt) {
        this.traffic.controls.reach(room.startsAt);
        return (await line.latest("attempt"))?.attempt;
      }
      size = room.players.length;
      const message = this.manner.inLobby?.(room);
      if (message) line.send(message);
    }
  }
}
