import { z } from "zod";
import { Attempt, MovesReply, MovesRequest } from "./attempts.ts";
import { Id, Instant } from "./basics.ts";
import { ErrorDetail } from "./errors.ts";
import { RaceSettings, Room } from "./races.ts";

export const ClientMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("join") }),
  z.object({ type: z.literal("leave") }),
  z.object({ type: z.literal("ready"), ready: z.boolean() }),
  RaceSettings.partial().extend({ type: z.literal("settings") }),
  z.object({ type: z.literal("remove"), playerId: Id }),
  z.object({ type: z.literal("start") }),
  MovesRequest.extend({ type: z.literal("moves") }),
  z.object({ type: z.literal("end") }),
  z.object({ type: z.literal("rematch") }),
  z.object({ type: z.literal("ping") }),
]);
export type ClientMessage = z.infer<typeof ClientMessage>;

export const ServerMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("room"), room: Room }),
  z.object({ type: z.literal("attempt"), attempt: Attempt }),
  MovesReply.extend({ type: z.literal("ack"), from: z.int() }),
  z.object({ type: z.literal("rematch"), code: z.string() }),
  z.object({ type: z.literal("pong"), serverTime: Instant }),
  /** `about` is the type of the message that was refused, where it had one. */
  z.object({ type: z.literal("error"), error: ErrorDetail, about: z.string().optional() }),
]);
export type ServerMessage = z.infer<typeof ServerMessage>;
