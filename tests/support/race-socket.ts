import { once } from "node:events";
import { text } from "node:stream/consumers";
import { type ErrorDetail, ErrorReply, type Room, ServerMessage } from "@dawnboard/protocol";
import { expect, onTestFinished } from "vitest";
import { type ClientOptions, WebSocket } from "ws";
import type { ApiClient } from "./api-client.ts";

type Frame<Type> = Extract<ServerMessage, { type: Type }>;

export function dial({ url, token }: ApiClient, code: string, options: ClientOptions = {}): WebSocket {
  const headers = { ...(token !== undefined && { authorization: `Bearer ${token}` }), ...options.headers };
  return new WebSocket(`${url.replace("http", "ws")}/api/v1/races/${code}/socket`, { ...options, headers });
}

/** A race socket whose every frame must fit the protocol and hold no field beyond it. */
export class RaceSocket {
  /** Everything received so far. */
  readonly frames: ServerMessage[] = [];
  /** Gives the close code. */
  readonly closed: Promise<number>;
  private readonly taken = new Set<ServerMessage>();

  constructor(readonly ws: WebSocket) {
    this.closed = new Promise((resolve) => ws.on("close", resolve).on("error", () => {}));
    ws.on("message", (data) => {
      const json = JSON.parse(String(data));
      const frame = ServerMessage.parse(json);
      expect(json).toEqual(frame);
      this.frames.push(frame);
    });
  }

  send(message: unknown): void {
    this.ws.send(JSON.stringify(message));
  }

  /** The earliest frame of this type that no call has given yet. */
  next<Type extends ServerMessage["type"]>(type: Type): Promise<Frame<Type>> {
    return this.until(`a frame of type ${type}`, () => {
      const frame = this.frames.find((each) => each.type === type && !this.taken.has(each));
      if (frame) this.taken.add(frame);
      return frame as Frame<Type> | undefined;
    });
  }

  /** The latest snapshot, once it passes the test. */
  room(passes: (room: Room) => unknown = () => true): Promise<Room> {
    return this.until(`a room where ${passes}`, () => {
      const room = this.frames.findLast((frame) => frame.type === "room")?.room;
      return room && passes(room) ? room : undefined;
    });
  }

  finished(): Promise<Room> {
    return this.room(({ phase }) => phase === "finished");
  }

  /** Sends moves that must be accepted. */
  play(from: number, moves: unknown[]): Promise<Frame<"ack">> {
    this.send({ type: "moves", from, moves });
    return this.next("ack");
  }

  /** Sends a message that must be refused. */
  async refused(message: unknown): Promise<ErrorDetail> {
    this.send(message);
    return (await this.next("error")).error;
  }

  /** Resolves once the server has dealt with everything sent before. */
  async settled(): Promise<void> {
    this.send({ type: "ping" });
    await this.next("pong");
  }

  async close(): Promise<void> {
    this.ws.close();
    await this.closed;
  }

  private until<Found>(wanted: string, find: () => Found | undefined): Promise<Found> {
    return new Promise((resolve, reject) => {
      const giveUp = setTimeout(() => {
        reject(new Error(`Waited in vain for ${wanted}. The last frames: ${JSON.stringify(this.frames.slice(-2))}`));
      }, 15_000).unref();
      const look = (): void => {
        const found = find();
        if (found === undefined) return;
        clearTimeout(giveUp);
        this.ws.off("message", look);
        resolve(found);
      };
      this.ws.on("message", look);
      look();
    });
  }
}

/** A socket that is open until the current test ends. */
export async function openSocket(caller: ApiClient, code: string, options?: ClientOptions): Promise<RaceSocket> {
  const socket = new RaceSocket(dial(caller, code, options));
  onTestFinished(() => socket.ws.terminate());
  await once(socket.ws, "open");
  return socket;
}

/** The HTTP answer to an upgrade that must be refused. */
export async function refusedUpgrade(
  caller: ApiClient,
  code: string,
  options?: ClientOptions,
): Promise<ErrorDetail & { status: number }> {
  const [, response] = await once(dial(caller, code, options), "unexpected-response");
  return { status: response.statusCode, ...ErrorReply.parse(JSON.parse(await text(response))).error };
}
