import type { OndaBoard } from "@dawnboard/engine/onda";
import { Attempt, MovesReply, NewPlayerReply } from "@dawnboard/protocol";
import { expect } from "vitest";
import { bodyOf } from "../support/api-client.ts";
import { HINT, movesFor } from "../support/onda-moves.ts";
import type { Dice } from "./plan.ts";
import type { Traffic } from "./traffic.ts";

/** All that the server acknowledged of one attempt. */
export interface Receipt extends Pick<Attempt, "id" | "startedAt" | "events" | "result"> {
  playerId: string;
  token: string;
}

/** A new guest plays an event to its end over HTTP, in batches of any size, with mistakes and perhaps a hint. */
export async function solveEvent(traffic: Traffic, eventId: string, dice: Dice): Promise<Receipt> {
  const signUp = await traffic.insist(undefined, (client) => client.post("/players"));
  const { player, token } = bodyOf(signUp, NewPlayerReply, 201);
  const start = await traffic.insist(token, (client) => client.post(`/challenges/${eventId}/attempts`));
  const { id, startedAt, board } = bodyOf(start, Attempt, start.status === 200 ? 200 : 201);
  const receipt: Receipt = { playerId: player.id, token, id, startedAt, events: [], result: null };

  const send = async (moves: unknown[]): Promise<void> => {
    await traffic.pause(dice(0, 40));
    const batch = { from: receipt.events.length, moves };
    const reply = bodyOf(await traffic.insist(token, (each) => each.post(`/attempts/${id}/moves`, batch)), MovesReply);
    receipt.events.push(...reply.events);
    receipt.result = reply.result;
  };
  const hints = dice(0, 1);
  if (hints) await send([HINT]);
  const hinted = (receipt.events[0] as { cell: number } | undefined)?.cell;
  const { solution, regrets } = movesFor(board as OndaBoard);
  const mistakes = hints ? 0 : dice(0, 3);
  const moves = [...regrets(mistakes), ...solution.filter(({ cell }) => cell !== hinted)];
  while (moves.length > 0) await send(moves.splice(0, dice(1, 3)));
  expect(receipt.result).toMatchObject({ hints, mistakes });
  traffic.seen.results++;
  return receipt;
}
