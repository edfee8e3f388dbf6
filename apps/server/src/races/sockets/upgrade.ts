import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { MAX_BODY_BYTES } from "@dawnboard/protocol";
import { WebSocketServer } from "ws";
import type { Db } from "../../platform/db/db.ts";
import { ApiError, toApiError } from "../../platform/http/api-error.ts";
import { credentialOf } from "../../platform/http/credentials.ts";
import type { Gate, PlayerAccess } from "../../platform/http/guards.ts";
import { API_PREFIX } from "../../platform/http/openapi.ts";
import type { Peers } from "../../platform/http/peers.ts";
import { hashToken, tidyCode } from "../../platform/secrets.ts";
import { racingDevices, type Seat } from "../store/presence.ts";
import type { RaceStore } from "../store/store.ts";
import { type Caller, Connection } from "./connection.ts";
import type { Doorway } from "./doorway.ts";
import type { SocketHub } from "./hub.ts";
import { answerMessages, type MessageParts } from "./messages.ts";

const SOCKET_PATH = new RegExp(`^${API_PREFIX}/races/([\\w-]{1,64})/socket(?:\\?|$)`);
/** How long a closing socket may keep the process waiting for its answer. */
const CLOSE_MS = 2000;

interface SocketParts extends MessageParts {
  store: RaceStore;
  hub: SocketHub;
  doorway: Doorway;
  access: PlayerAccess;
  gate: Gate;
  peers: Peers;
}

/** What the doorway knows a caller by. */
export function doorKeyOf(code: string, request: IncomingMessage): string {
  const credential = credentialOf(request);
  return credential ? `${tidyCode(code)} ${hashToken(credential.token)}` : "";
}

export async function readRoll(db: Db): Promise<Map<string, Seat>> {
  return new Map((await racingDevices(db)).map(({ code, tokenHash, ...seat }) => [`${code} ${tokenHash}`, seat]));
}

/** The checks that need no query. Gives the room's code. */
async function screen({ peers, limits }: SocketParts, request: IncomingMessage): Promise<string> {
  const [, code] = SOCKET_PATH.exec(request.url ?? "") ?? [];
  if (!code) throw new ApiError("not-found", "The only socket is at /api/v1/races/:code/socket.");
  peers.admitOtherOrigin(request);
  // Any page may watch, but only our own may act with the player's cookie.
  if (credentialOf(request)) peers.refuseForeignPage(request);
  await limits.spend("roomLookups", peers.addressOf(request));
  return code;
}

async function identify(
  { store, access, gate }: SocketParts,
  request: IncomingMessage,
  code: string,
): Promise<{ raceId: string; caller: Caller | null }> {
  await gate.admit(request);
  const player = await access.playerOrVisitor.identify(request);
  const caller = player && { player, tokenHash: await access.tokenHash.identify(request) };
  const raceId = await store.idOf(code);
  // The site may have closed meanwhile, and sent away only the visitors who were already in.
  if (!caller) await gate.admit(request);
  return { raceId, caller };
}

function refuseUpgrade(socket: Duplex, { status, detail, retryAfterSeconds }: ApiError): void {
  const body = JSON.stringify({ error: detail });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "connection: close",
    "content-type: application/json",
    `content-length: ${Buffer.byteLength(body)}`,
    ...(retryAfterSeconds ? [`retry-after: ${retryAfterSeconds}`] : []),
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => socket.destroy());
}

/** Some HTTP clients offer `Upgrade: h2c` with every request. Node 20 hands those here too, so they are handed back. */
function serveWithoutUpgrade(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const fields = Object.entries(request.headersDistinct).flatMap(([name, values = []]) =>
    name === "upgrade" ? [] : values.map((value) => `${name}: ${value}\r\n`),
  );
  const start = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${fields.join("")}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(start, "latin1"), head]));
  server.emit("connection", socket);
}

/** Takes race sockets on the API's port. Gives a function that makes it take no more. */
export function acceptSockets(server: Server, parts: SocketParts): () => void {
  const options = { noServer: true, clientTracking: false, maxPayload: MAX_BODY_BYTES, closeTimeout: CLOSE_MS };
  const sockets = new WebSocketServer({ ...options, WebSocket: Connection });
  server.on("upgrade", (request, socket, head) => {
    if (request.headers.upgrade?.toLowerCase() !== "websocket")
      return serveWithoutUpgrade(server, request, socket, head);
    // A peer that vanishes is no fault of ours, and `close` follows every error.
    socket.on("error", () => {});
    const refuse = (error: unknown): void => refuseUpgrade(socket, toApiError(error, parts.logger));
    const enter = async (code: string): Promise<void> => {
      // If it left while the system held its request, its end is read in the event loop's next turn.
      await setImmediate();
      await setImmediate();
      if (!socket.readable) return void socket.destroy();
      const { raceId, caller } = await identify(parts, request, code);
      let served: Promise<void> | undefined;
      // It calls back at once, or never if the handshake is faulty or the peer has left.
      sockets.handleUpgrade(request, socket, head, (connection) => {
        connection.caller = caller;
        connection.on("error", () => {});
        // `ws` answers pings by itself, and those answers pile up like any others.
        connection.on("ping", () => connection.dropIfNotReading());
        served = connection.served();
        answerMessages(parts, connection, parts.hub.admit(raceId, connection));
      });
      await served;
    };
    const turnAway = (error: ApiError): void => {
      // It has learnt nothing of the room, and a school must not use up its look-ups by waiting.
      void parts.limits.refund("roomLookups", parts.peers.addressOf(request));
      refuse(error);
    };
    screen(parts, request).then((code) => {
      const key = doorKeyOf(code, request);
      parts.doorway.arrive({ socket, key, enter: () => enter(code).catch(refuse), refuse: turnAway });
    }, refuse);
  });
  return () => {
    sockets.close();
    parts.doorway.turnAllAway();
  };
}
