import { Attempt, MovesReply } from "@dawnboard/protocol";
import { expect } from "vitest";
import { bodyOf } from "../support/api-client.ts";
import { HINT } from "../support/onda-moves.ts";
import { type Dice, pick } from "./dice.ts";
import { scriptFor } from "./moves.ts";
import type { Caller, Traffic } from "./traffic.ts";

/** All that the server acknowledged of one attempt. */
export interface Receipt extends Pick<Attempt, "id" | "startedAt" | "events" | "result"> {
  guest: Caller;
}

/** A new guest plays an event to its end over HTTP, in batches of any size, with mistakes and perhaps a hint. */
export async function solveEvent(traffic: Traffic, eventId: string, dice: Dice): Promise<Receipt> {
  const guest = await traffic.newGuest();
  const start = await guest.post(`/challenges/${eventId}/attempts`);
  const { id, startedAt, game, board } = bodyOf(start, Attempt, start.status === 200 ? 200 : 201);
  const receipt: Receipt = { guest, id, startedAt, events: [], result: null };

  const tellsTime = dice(0, 1);
  let t = 0;
  const send = async (moves: object[]): Promise<void> => {
    await traffic.pause(dice(0, 40));
    const timed = tellsTime ? moves.map((move) => ({ ...move, t: ++t })) : moves;
    const reply = await guest.post(`/attempts/${id}/moves`, { from: receipt.events.length, moves: timed });
    const { events, result } = bodyOf(reply, MovesReply);
    receipt.events.push(...events);
    receipt.result = result;
  };
  const hints = dice(0, 1);
  if (hints) await send([{ ...HINT, explain: pick(dice, [undefined, true]) }]);
  const hinted = (receipt.events[0] as { cell: number } | undefined)?.cell;
  const { solution, slip, doodle, batchSize } = scriptFor(game, board);
  const steps = solution.filter(({ cell }) => cell !== hinted);
  const anyCell = (): number => pick(dice, steps).cell;
  // A hint's stone uses up one of ONDA's free placements, and could stand where a slip would go.
  const mistakes = hints && game === "onda" ? 0 : dice(0, 3);
  const slips = Array.from({ length: mistakes }, () => slip(anyCell(), dice));
  const doodles = Array.from({ length: dice(0, steps.length >> 1) }, () => doodle(anyCell(), dice));
  const moves = [...doodles.flat(), ...slips.flat(), ...steps];
  while (moves.length > 0) await send(moves.splice(0, dice(1, batchSize)));
  expect(receipt.result).toMatchObject({ hints, mistakes });
  traffic.seen.results++;
  return receipt;
}
