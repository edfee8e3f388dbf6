import { gunzipSync } from "node:zlib";
import { Attempt, type MovesReply } from "@dawnboard/protocol";
import { expect } from "vitest";
import { PACKING_TURN_MS } from "../../apps/server/src/packing/index.ts";
import { PACKING_STEP } from "../../apps/server/src/packing/queries.ts";
import { bodyOf } from "../support/api-client.ts";
import { GIVE_UP } from "../support/onda-moves.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";
import { type Dice, diceFor, pick } from "./dice.ts";
import { openEvent } from "./event.ts";
import { scriptFor } from "./moves.ts";
import { checkEvent, textAt } from "./reckoning.ts";
import type { Receipt } from "./solver.ts";
import type { Scene, Subject } from "./subject.ts";
import type { Traffic } from "./traffic.ts";

const LOGS = 6;
/** Two fill a step of the packing, so it takes three. */
const MOVES_A_LOG = 0.35 * PACKING_STEP.moves;

/** A long log in a few batches, which ends solved or given up. */
async function playAtLength(traffic: Traffic, eventId: string, dice: Dice): Promise<Receipt> {
  const guest = await traffic.newGuest();
  const { id, startedAt, game, board } = bodyOf(await guest.post(`/challenges/${eventId}/attempts`), Attempt, 201);
  const { solution, doodle, slip } = scriptFor(game, board);
  const kinds = Array.from({ length: 10 }, (_, nth) => (nth < 2 ? slip : doodle)(pick(dice, solution).cell, dice));
  const moves: object[] = [];
  while (moves.length < MOVES_A_LOG) moves.push(...kinds.flat());
  moves.push(...(dice(0, 4) ? solution : [GIVE_UP]));
  const receipt: Receipt = { guest, id, startedAt, events: [], result: null };
  while (moves.length > 0) {
    const batch = { from: receipt.events.length, moves: moves.splice(0, dice(100, 500)) };
    const { status, text, body } = await guest.post(`/attempts/${id}/moves`, batch);
    expect(status, text).toBe(200);
    receipt.events.push(...(body as MovesReply).events);
    receipt.result = (body as MovesReply).result;
  }
  return receipt;
}

/** For the operator's routes, and for replies that are not text. */
async function download(traffic: Traffic, path: string): Promise<Buffer> {
  for (let tries = 0; ; await traffic.backOff(tries++)) {
    const reply = await fetch(traffic.nextUrl() + path, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
    const bytes = Buffer.from(await reply.arrayBuffer());
    if (reply.ok) return bytes;
    if (reply.status !== 503) throw new Error(`${path} answered ${reply.status}: ${bytes}`);
  }
}

function finishPacking(traffic: Traffic): Promise<void> {
  const isDone = async (): Promise<boolean> => {
    if (/^dawnboard_packing_backlog 0$/m.test(String(await download(traffic, "/metrics")))) return true;
    traffic.controls.skip(PACKING_TURN_MS);
    return false;
  };
  return traffic.until("every log to be packed", isDone, 100);
}

/** An event is played and becomes final, with the packer held back. The fault comes part of the way through its logs. */
export async function packing(scene: Scene): Promise<Subject> {
  const { seed, traffic } = scene;
  const { controls, visitor } = traffic;
  const dice = diceFor(`${seed} packing`);
  await finishPacking(traffic);
  const startPacking = controls.holdJobs(PACKING_TURN_MS);
  const event = await openEvent(scene);
  const receipts = await Promise.all(
    Array.from({ length: LOGS }, (_, nth) => playAtLength(traffic, event.id, diceFor(`${seed} long log ${nth}`))),
  );
  const before = controls.logsCompressed();
  const compressed = (): number => controls.logsCompressed() - before;
  controls.reach(event.finalAt);
  const paths = ["archive", ...receipts.map(({ guest }) => `replays/${guest.player.id}`)];
  const readAll = () => Promise.all(paths.map((path) => textAt(visitor, `/challenges/${event.id}/${path}`)));
  const loose = await readAll();

  let wasPacking = false;
  return {
    cue: async () => {
      const point = dice(1, LOGS - 2);
      startPacking();
      await traffic.until("packing to begin", () => compressed() >= point, 1);
      await traffic.pause(dice(0, 10));
    },
    onFault: () => {
      wasPacking = compressed() < LOGS;
    },
    check: async () => {
      await finishPacking(traffic);
      for (const [nth, text] of (await readAll()).entries())
        expect(text, `${paths[nth]}, once packed`).toBe(loose[nth]);
      await checkEvent(visitor, event.id, receipts);
      return wasPacking ? "packing" : undefined;
    },
  };
}

/** Once all play is over. A backup counts the rows of every table, and so shows a log that the packer has forgotten. */
export async function checkAllPacked(traffic: Traffic): Promise<void> {
  await finishPacking(traffic);
  const backup = gunzipSync(await download(traffic, "/api/v1/admin/backup"));
  const { rowCounts } = JSON.parse(backup.subarray(0, backup.indexOf("\n")).toString());
  expect(rowCounts, "what is left unpacked").toMatchObject({ move_batches: 0, packing_queue: 0 });
}
