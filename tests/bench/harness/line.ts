import { once } from "node:events";
import { connect, type Socket } from "node:net";

export interface Call {
  path: string;
  token?: string;
  /** Makes it a POST. */
  json?: string;
  /** Further lines of the head, each with its line ending. */
  headers?: string;
}

/** Any answer but success. */
export class Refusal extends Error {
  readonly status: number;
  /** NaN if it has none. */
  readonly retryAfterSeconds: number;

  constructor(head: string, body: Buffer) {
    super(`${head.split("\r\n")[0]}: ${body}`);
    this.status = Number(head.split(" ")[1]);
    this.retryAfterSeconds = Number(/retry-after: (\d+)/i.exec(head)?.[1]);
  }
}

/** The settings under which a server has its default limits, and believes each client's `addressOf`. */
export const DEFAULT_LIMITS = { RATE_LIMITS: undefined, BUSY_AFTER_MS: undefined, TRUSTED_PROXIES: "127.0.0.1" };

/** The header by which a proxy would give the nth client an address of its own. */
export function addressOf(nth: number): string {
  return `x-forwarded-for: 10.${(nth >> 16) & 255}.${(nth >> 8) & 255}.${nth & 255}\r\n`;
}

/**
 * One kept-alive connection to the API. It does far less than `fetch`, because a client that shares the cores with
 * the server would otherwise hide the difference between two servers.
 */
export class Line {
  private received: Buffer = Buffer.alloc(0);
  private waiting: { resolve(body: Buffer): void; reject(error: Error): void } | undefined;

  private constructor(private readonly socket: Socket) {
    socket.setNoDelay(true);
    socket.on("data", (data) => this.take(data));
    socket.on("error", () => {}).on("close", () => this.waiting?.reject(new Error("The connection closed.")));
  }

  static async open(url: string): Promise<Line> {
    const line = Line.dial(url);
    await once(line.socket, "connect");
    return line;
  }

  /** Does not wait for the connection, so the first call's time includes it. */
  static dial(url: string): Line {
    return new Line(connect(Number(new URL(url).port), "127.0.0.1"));
  }

  /** Gives the body. Anything but success is an error. */
  call({ path, token, json, headers = "" }: Call): Promise<Buffer> {
    if (this.socket.destroyed) return Promise.reject(new Error("The connection has closed."));
    const head = `/api/v1${path} HTTP/1.1\r\nhost: bench\r\n${headers}${token ? `authorization: Bearer ${token}\r\n` : ""}`;
    this.socket.write(
      json === undefined ? `GET ${head}\r\n` : `POST ${head}content-length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
    );
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  async read<Reply>(call: Call): Promise<Reply> {
    return JSON.parse(String(await this.call(call)));
  }

  close(): void {
    this.socket.destroy();
  }

  private take(data: Buffer): void {
    this.received = this.received.length === 0 ? data : Buffer.concat([this.received, data]);
    const headEnd = this.received.indexOf("\r\n\r\n");
    if (headEnd < 0) return;
    const head = this.received.toString("latin1", 0, headEnd);
    const body = this.received.subarray(headEnd + 4);
    if (body.length < Number(/content-length: (\d+)/i.exec(head)?.[1])) return;
    const { waiting } = this;
    this.received = Buffer.alloc(0);
    this.waiting = undefined;
    if (head.startsWith("HTTP/1.1 2")) waiting?.resolve(body);
    else waiting?.reject(new Refusal(head, body));
  }
}

/** Makes `count` calls on `atOnce` connections, each as soon as its last is answered. Gives the seconds taken. */
export async function hammer(
  url: string,
  atOnce: number,
  count: number,
  callFor: (nth: number, connection: number) => Call,
): Promise<number> {
  const lines = await Promise.all(Array.from({ length: atOnce }, () => Line.open(url)));
  const start = performance.now();
  let next = 0;
  try {
    await Promise.all(
      lines.map(async (line, connection) => {
        while (next < count) await line.call(callFor(next++, connection));
      }),
    );
  } finally {
    for (const line of lines) line.close();
  }
  return (performance.now() - start) / 1000;
}
