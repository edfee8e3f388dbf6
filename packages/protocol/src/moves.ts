import type { MoveEvent } from "@dawnboard/engine";
import { z } from "zod";
import { ARROW_ACTIONS, ARROW_EVENTS, ArrowHint } from "./arrow-sudoku.ts";
import { ONDA_ACTIONS, OndaHint } from "./onda.ts";

const timed = {
  t: z.number().optional().meta({ description: "The client's milliseconds since the start. Only paces replays." }),
};

const Undo = z.object({ type: z.literal("undo"), ...timed });
const GiveUp = z.object({ type: z.literal("give-up"), ...timed });
const Hint = z.object({ type: z.literal("hint"), explain: z.boolean().optional(), ...timed });
const actions = [...ONDA_ACTIONS, ...ARROW_ACTIONS].map((action) => z.object({ ...action.shape, ...timed }));
const verdicts = [...ONDA_ACTIONS, ...ARROW_EVENTS].map((event) => z.object({ ...event.shape, ...timed }));

export const Move = z.discriminatedUnion("type", [Undo, GiveUp, Hint, ...actions]).meta({ id: "Move" });

/** Typed as the engine's event of any game, because attempts never ask which game it is. */
export const Event: z.ZodType<MoveEvent> = z
  .union([Undo, GiveUp, Hint.extend(OndaHint.shape), Hint.extend(ArrowHint.shape), ...verdicts])
  .meta({ id: "Event", description: "A move with the server's verdict." });
