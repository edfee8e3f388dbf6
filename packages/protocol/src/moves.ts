import type { MoveEvent } from "@dawnboard/engine";
import { z } from "zod";
import { ONDA_ACTIONS, OndaHint } from "./onda.ts";

const timed = {
  t: z.number().optional().meta({ description: "The client's milliseconds since the start. Only paces replays." }),
};

const Undo = z.object({ type: z.literal("undo"), ...timed });
const GiveUp = z.object({ type: z.literal("give-up"), ...timed });
const Hint = z.object({ type: z.literal("hint"), explain: z.boolean().optional(), ...timed });
const actions = ONDA_ACTIONS.map((action) => z.object({ ...action.shape, ...timed }));

export const Move = z.discriminatedUnion("type", [Undo, GiveUp, Hint, ...actions]).meta({ id: "Move" });

/** Typed as the engine's event of any game, because attempts never ask which game it is. */
export const Event: z.ZodType<MoveEvent> = z
  .union([Undo, GiveUp, Hint.extend(OndaHint.shape), ...actions])
  .meta({ id: "Event", description: "A move with the server's verdict." });
