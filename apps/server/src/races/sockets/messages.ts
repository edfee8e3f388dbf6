import { randomUUID } from "node:crypto";
import { ClientMessage, MAX_BODY_BYTES, type ServerMessage } from "@dawnboard/protocol";
import type { Logger } from "pino";
import { type Batch, type Referee, raceNotStarted } from "../../attempts/index.ts";
import { type Clock, isoTime } from "../../platform/clock.ts";
import { ApiError, parseInput, toApiError } from "../../platform/http/api-error.ts";
import { unauthenticated } from "../../platform/http/credentials.ts";
import { parseJson } from "../../platform/http/json-body.ts";
import type { RateLimits } from "../../platform/http/rate-limits.ts";
import { notSeated, type Rooms, removedFromRoom } from "../rooms/rooms.ts";
import { type Member, memberOf } from "../store/state.ts";
import type { Caller, Connection } from "./connection.ts";
import type { LiveRoom } from "./live-room.ts";

/** What a message counts for in a socket's backlog, besides its bytes. */
const MESSAGE_WEIGHT = 8192;
/** With more than this unanswered, which is 64 short messages, a socket is not read. */
const MOST_BACKLOG_BYTES = MAX_BODY_BYTES;

export interface MessageParts {
  rooms: Rooms;
  referee: Referee;
  limits: RateLimits;
  clock: Clock;
  logger: Logger;
}

function readMessage(data: Buffer, isBinary: boolean): ClientMessage {
  if (isBinary) throw new ApiError("invalid-input", "A message must be JSON text, not a binary frame.");
  return parseInput(ClientMessage, parseJson(data), "message");
}

async function submitMoves(parts: MessageParts, room: LiveRoom, caller: Caller, batch: Batch): Promise<ServerMessage> {
  const find = (): Member | undefined => (room.state ? memberOf(room.state, caller.player.id) : undefined);
  // The room's copy may be behind, so only a fresh one can refuse.
  if (!find()?.run) await room.refresh();
  if (!room.state) throw new ApiError("database-away", "The database does not answer. Try again shortly.");
  const member = find();
  if (member?.role === "removed" && member.run) throw removedFromRoom();
  if (member?.role !== "seated") throw notSeated();
  if (!member.run) throw raceNotStarted();
  await parts.limits.spendMoves(caller.tokenHash, batch.moves.length);
  const reply = await parts.referee.submit(caller.tokenHash, member.run.attemptId, batch);
  return { type: "ack", from: batch.from, ...reply };
}

/** Most messages have no reply of their own: the room's next snapshot shows what they did. */
async function act(
  parts: MessageParts,
  room: LiveRoom,
  caller: Caller | null,
  message: ClientMessage,
): Promise<ServerMessage | null> {
  if (message.type === "ping") return { type: "pong", serverTime: isoTime(parts.clock.now()) };
  if (!caller) throw message.type === "moves" ? notSeated() : unauthenticated();
  const { rooms } = parts;
  const who = [room.raceId, caller.player.id] as const;
  if (message.type === "moves") return submitMoves(parts, room, caller, message);
  if (message.type === "rematch") return { type: "rematch", code: await rooms.rematch(...who) };
  if (message.type === "ready") await rooms.setReady(...who, message.ready);
  else if (message.type === "settings") await rooms.configure(...who, message);
  else if (message.type === "remove") await rooms.remove(...who, message.playerId);
  else if (message.type === "add-pacer") await rooms.addPacer(...who, message.skill);
  else if (message.type === "hand-over") await rooms.handOver(...who, message.playerId);
  else await rooms[message.type](...who);
  return null;
}

/** Answers a socket's messages one at a time, in order. While they pile up, it stops reading more. */
export function answerMessages(parts: MessageParts, connection: Connection, admitted: Promise<LiveRoom>): void {
  const socketKey = randomUUID();
  connection.answered = admitted;
  let backlog = 0;

  const answer = async (data: Buffer, isBinary: boolean): Promise<void> => {
    let message: ClientMessage | undefined;
    try {
      try {
        message = readMessage(data, isBinary);
      } finally {
        // Junk counts too. A sound message is read first, so that its refusal can say what it was about.
        await parts.limits.spend("messages", socketKey);
      }
      const reply = await act(parts, await admitted, connection.caller, message);
      if (reply) connection.tell(reply);
    } catch (error) {
      connection.refuse(toApiError(error, parts.logger), message?.type);
    }
  };

  connection.on("message", (data: Buffer, isBinary) => {
    const weight = data.length + MESSAGE_WEIGHT;
    backlog += weight;
    if (backlog > MOST_BACKLOG_BYTES) connection.pause();
    connection.answered = connection.answered.then(async () => {
      await answer(data, isBinary);
      backlog -= weight;
      if (backlog === 0) connection.resume();
    });
  });
}
