import type { OndaBoard } from "@dawnboard/engine/onda";
import type { ServerMessage } from "@dawnboard/protocol";
import { expect } from "vitest";
import type { Guest } from "../support/guest.ts";
import { movesFor } from "../support/onda-moves.ts";
import { openSocket, type RaceSocket } from "../support/race-socket.ts";
import type { Dice } from "./plan.ts";
import type { Receipt } from "./solver.ts";
import type { Traffic } from "./traffic.ts";

const PASSING_FAILURE = /ECONNREFUSED|ECONNRESET|EPIPE|socket hang up|server response: 503/;

/** Plays a race over sockets, reconnecting as the page does. It dithers until the round is ending, and then solves. */
export class Racer {
  private receipt: Receipt | undefined;
  /** Kept until it is acknowledged. */
  private batch: unknown[] | undefined;

  constructor(
    private readonly traffic: Traffic,
    private readonly guest: Guest,
    private readonly code: string,
    private readonly dice: Dice,
  ) {}

  async race(): Promise<Receipt> {
    for (;;) {
      const socket = await openSocket(this.guest.at(this.traffic.nextUrl()), this.code).catch((error: Error) => {
        if (!PASSING_FAILURE.test(error.message)) throw error;
      });
      const receipt = socket && (await this.playOn(socket));
      socket?.ws.terminate();
      if (receipt) return receipt;
      await this.traffic.pause();
    }
  }

  /** Null if the socket failed before the race was over. */
  private async playOn(socket: RaceSocket): Promise<Receipt | null> {
    const broken = new Promise<null>((resolve, reject) => {
      void socket.closed.then((code) => {
        this.traffic.seen.closeCodes.push(code);
        resolve(null);
      });
      socket.ws.on("message", () => {
        const frame = socket.frames.at(-1) as ServerMessage;
        if (frame.type !== "error") return;
        if (frame.error.code === "database-away") resolve(null);
        else reject(new Error(`A racer was refused: ${JSON.stringify(frame)}`));
      });
    });
    const greeting = await Promise.race([socket.next("attempt"), broken]);
    if (!greeting) return null;
    const { id, startedAt, events, board } = greeting.attempt;
    this.receipt ??= {
      playerId: this.guest.player.id,
      token: this.guest.token,
      id,
      startedAt,
      events: [],
      result: null,
    };
    const { receipt } = this;
    expect({ id, startedAt }).toEqual({ id: receipt.id, startedAt: receipt.startedAt });
    expect(events.slice(0, receipt.events.length)).toEqual(receipt.events);

    const { solution, regrets } = movesFor(board as OndaBoard);
    while (!receipt.result) {
      this.batch ??= this.traffic.isEnding ? solution : regrets(1);
      const ack = await Promise.race([socket.play(receipt.events.length, this.batch), broken]);
      if (!ack) return null;
      receipt.events.push(...ack.events);
      receipt.result = ack.result;
      this.batch = undefined;
      this.traffic.seen.raceAcks++;
      await this.traffic.pause(this.dice(40, 120));
    }
    return (await Promise.race([socket.finished(), broken])) && receipt;
  }
}
