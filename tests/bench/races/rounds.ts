import { isDeepStrictEqual } from "node:util";
import { median, quantile, rounded } from "../figures.ts";
import type { Side } from "../harness/bench.ts";
import { atPace, repeat, until } from "../harness/clients.ts";
import { type Client, Crowd } from "./crowd.ts";
import type { RoomSize, Venue } from "./venues.ts";

export const MOVE_EVERY_MS = 2000;
/** After one that only warms up. In each, every player moves once. */
export const ROUNDS = 5;

export interface Field extends RoomSize {
  rooms: number;
}

/** Each list has a figure for each round. */
export interface Figures {
  moves: number;
  p50: number[];
  p99: number[];
  cpu: number[];
  memory: number[];
}

/** The median, then the least and the most. */
export function withRange(values: number[]): string {
  const range = values.length > 1 ? ` (${rounded(Math.min(...values))}–${rounded(Math.max(...values))})` : "";
  return rounded(median(values)) + range;
}

/** Gives the time and the server's CPU time as each measured round begins, and as the last ends. */
async function play(players: Client[], side: Side): Promise<{ at: number; cpuMs: number }[]> {
  const marks: { at: number; cpuMs: number }[] = [];
  const moves = players.length * (1 + ROUNDS);
  await atPace(moves + 1, MOVE_EVERY_MS / players.length, (nth) => {
    if (nth > 0 && nth % players.length === 0) marks.push({ at: performance.now(), cpuMs: side.cpuMs() });
    if (nth < moves) players[nth % players.length]?.move();
  });
  return marks;
}

async function checkStored(venue: Venue, side: Side, players: Client[]): Promise<void> {
  const stored = new Map((await venue.storedMoves(side.sql)).map(({ player, moves }) => [player, moves]));
  const wronged = players.filter(
    ({ id, moves, sentAt }) => !isDeepStrictEqual(stored.get(id), moves.slice(0, sentAt.length)),
  );
  if (wronged.length > 0) throw new Error(`The database does not hold the moves that ${wronged.length} players sent.`);
}

export async function race(venue: Venue, side: Side, field: Field): Promise<Figures> {
  const crowd = new Crowd();
  const wait = (what: string, isSo: () => boolean): Promise<void> =>
    until(what, () => {
      if (crowd.faults.length > 0) throw new Error(`${crowd.faults.length} faults. The first: ${crowd.faults[0]}`);
      return isSo();
    });
  try {
    const rooms = await repeat(field.rooms, 10, () => venue.openRoom(side.url, crowd, field));
    // Seat by seat, which spreads a room's moves over the round, so that they cannot share a frame.
    const players = Array.from({ length: field.players }, (_, seat) =>
      rooms.flatMap((room) => room[seat] ?? []),
    ).flat();
    await wait("every race has started", () => players.every(({ moves }) => moves.length > 0));

    const marks = await play(players, side);
    const sent = players.length * (1 + ROUNDS);
    const onlookers = field.players + field.spectators - 1;
    await wait("every move is acknowledged", () => players.every((each) => each.acknowledged === each.sentAt.length));
    await wait("everyone has seen every move", () => crowd.sightings.length === sent * onlookers);
    await checkStored(venue, side, players);

    const figures: Figures = { moves: sent, p50: [], p99: [], cpu: [], memory: [side.peakMemoryMiB()] };
    for (const [nth, from] of marks.entries()) {
      const to = marks[nth + 1];
      if (!to) break;
      const delays = crowd.sightings.filter(({ sentAt }) => sentAt >= from.at && sentAt < to.at).map(({ ms }) => ms);
      figures.p50.push(median(delays));
      figures.p99.push(quantile(delays, 0.99));
      figures.cpu.push((100 * (to.cpuMs - from.cpuMs)) / (to.at - from.at));
    }
    return figures;
  } finally {
    crowd.leave();
  }
}
