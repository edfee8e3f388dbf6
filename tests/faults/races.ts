import { PACER_PARS, pacerGame, placementPoints, solverRoute } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { HomeReply, RaceHistoryReply, RatingsReply, Replay, type Room } from "@dawnboard/protocol";
import { expect } from "vitest";
import { bodyOf } from "../support/api-client.ts";
import { MINUTE } from "../support/clock.ts";
import { createRoom, pairUp, readRoom } from "../support/races.ts";
import { type Dice, diceFor, pick } from "./dice.ts";
import { type Manner, Racer, type Run } from "./racer.ts";
import { checkAttempt } from "./reckoning.ts";
import type { Scene, Subject } from "./subject.ts";
import type { Caller, Traffic } from "./traffic.ts";

type Skill = keyof typeof PACER_PARS;

/** Longer than any pacer takes. */
const TIME_LIMIT_MINUTES = 180;

/** How one racer should have ended. */
interface Finish {
  id: string;
  place: number;
  durationMs: number;
  totalMs: number;
}

/** Each pacer's replay must be the game that the engine plays for it here, where there was no fault. */
async function checkPacers({ visitor }: Traffic, { room, challengeId }: Run) {
  const pacers = room.players.filter(({ pacer }) => pacer);
  const game = GAMES[room.game];
  const puzzle = { board: room.board, solution: room.solution };
  const route = pacers.length > 0 ? solverRoute(game, puzzle) : [];
  return Promise.all(
    pacers.map(async ({ id, pacer }) => {
      const seed = `${challengeId}:${id}:${JSON.stringify(room.solution)}`;
      const { steps, marks } = pacerGame(game, puzzle, route, { pars: PACER_PARS[pacer as Skill], seed });
      const replay = bodyOf(await visitor.get(`/races/${room.code}/replays/${id}`), Replay);
      expect(replay.steps, "a pacer's log").toEqual(steps);
      const [durationMs, , mistakes] = marks.at(-1);
      return { id, durationMs, mistakes };
    }),
  );
}

/** Times and places follow from the acknowledgements and the pacers' games, and everyone was told the stored ones. */
async function checkRace(traffic: Traffic, runs: Run[]): Promise<Finish[]> {
  for (const { receipt } of runs) await checkAttempt(receipt);
  const [{ room }] = runs;
  const people = runs.map(({ receipt }) => ({ id: receipt.guest.player.id, ...receipt.result }));
  const order = [...people, ...(await checkPacers(traffic, runs[0]))].map(({ id, durationMs, mistakes }) => {
    return { id, durationMs, totalMs: durationMs + mistakes * GAMES[room.game].racePenaltyMs };
  });
  const beats = (a, b): boolean => (a.totalMs - b.totalMs || a.durationMs - b.durationMs) < 0;
  const finishes = order.map((each) => ({ ...each, place: 1 + order.filter((other) => beats(other, each)).length }));
  const byId = (a, b): number => a.id.localeCompare(b.id);
  for (const told of [await readRoom(traffic.visitor, room.code), ...runs.map((run) => run.room)]) {
    const found = told.players.map(({ id, place, time }) => {
      return { id, durationMs: time?.durationMs, totalMs: time?.totalMs, place };
    });
    expect(found.sort(byId), "a race's places").toEqual(finishes.toSorted(byId));
    expect(told.rematchCode, "the room that follows").toBe(room.rematchCode);
  }
  return finishes;
}

/** Two strangers in a quick match, which is rated once. */
export async function ratedRace({ seed, game, traffic }: Scene, nth: number): Promise<Subject> {
  const guests = [await traffic.newGuest(), await traffic.newGuest()] as const;
  const code = await pairUp(...guests, game);
  const manner = { isTimeToSolve: () => traffic.isEnding, slipsOneIn: 1 };
  const racers = guests.map(
    (guest, seat) => new Racer(traffic, guest, manner, diceFor(`${seed} racer ${nth} ${seat}`)),
  );
  let runs: Run[];
  return {
    play: async () => {
      runs = await Promise.all(racers.map((racer) => racer.race(code)));
    },
    isReady: () => racers.every(({ phase }) => phase !== "waiting"),
    check: async () => {
      await checkRace(traffic, runs);
      for (const guest of guests) expect(bodyOf(await guest.get(`/ratings/${game}`), RatingsReply).me?.races).toBe(1);
      return undefined;
    },
  };
}

/** The first guest hosts: once the people have sat down they add the pacers, and start. */
function lobbyManner(guests: Caller[], guest: Caller, skills: Skill[]): Manner["inLobby"] {
  return ({ players, match }: Room) => {
    const isHost = guest === guests[0];
    // In a match's later rounds, the seats must already be taken.
    if (match && match.round > 1) return isHost ? { type: "start" } : undefined;
    if (!players.some(({ id }) => id === guest.player.id)) return { type: "join" };
    if (!isHost || players.length < guests.length) return undefined;
    const skill = skills[players.length - guests.length];
    return skill ? { type: "add-pacer", skill } : { type: "start" };
  };
}

function someSkills(dice: Dice, count: number): Skill[] {
  return Array.from({ length: count }, () => pick(dice, Object.keys(PACER_PARS) as Skill[]));
}

function pacersIn({ players }: Room) {
  return players.flatMap(({ pacer }) => pacer ?? []);
}

/** One person against pacers, who move while the fault lasts. The person takes long enough to lose now and then. */
export async function pacerRace({ seed, game, traffic }: Scene): Promise<Subject> {
  const dice = diceFor(`${seed} pacers`);
  const skills = someSkills(dice, dice(1, 3));
  const guest = await traffic.newGuest();
  const code = await createRoom(guest, { game, timeLimitMinutes: TIME_LIMIT_MINUTES });
  const manner = {
    inLobby: lobbyManner([guest], guest, skills),
    isTimeToSolve: () => traffic.isEnding,
    slipsOneIn: 20,
  };
  const racer = new Racer(traffic, guest, manner, diceFor(`${seed} paced racer`));
  let run: Run;
  return {
    play: async () => {
      run = await racer.race(code);
    },
    isReady: () => racer.phase !== "waiting",
    cue: async () => traffic.controls.skip(dice(0, game === "onda" ? MINUTE : 8 * MINUTE)),
    check: async () => {
      expect(pacersIn(run.room)).toEqual(skills);
      await checkRace(traffic, [run]);
      return undefined;
    },
  };
}

/** Two people and perhaps a pacer. The fault comes as they finish the first round, which is when the next is made. */
export async function match({ seed, game, traffic }: Scene): Promise<Subject> {
  const dice = diceFor(`${seed} match`);
  const skills = someSkills(dice, dice(0, 1));
  const guests = [await traffic.newGuest(), await traffic.newGuest()];
  const rounds = [game, "onda", game].slice(0, dice(2, 3)).map((each) => ({ game: each, difficulty: "easy" }));
  let code: string | null = await createRoom(guests[0], { rounds, timeLimitMinutes: TIME_LIMIT_MINUTES });
  let isCued = false;
  const racersOf = (round: number): Racer[] =>
    guests.map((guest, seat) => {
      const manner = { inLobby: lobbyManner(guests, guest, skills), isTimeToSolve: () => isCued, slipsOneIn: 4 };
      return new Racer(traffic, guest, manner, diceFor(`${seed} match racer ${round} ${seat}`));
    });
  const racers = rounds.map((_, round) => racersOf(round));
  const played: Run[][] = [];
  let wasEnding = false;
  return {
    play: async () => {
      for (const both of racers) {
        expect(code, "the next round").not.toBeNull();
        const runs = await Promise.all(both.map((racer) => racer.race(code as string)));
        played.push(runs);
        code = runs[0].room.rematchCode;
      }
    },
    isReady: () => racers[0].every(({ phase }) => phase !== "waiting"),
    cue: async () => {
      isCued = true;
      await traffic.until("the match's solutions", () => racers[0].every(({ phase }) => phase !== "dithering"), 1);
      await traffic.pause(dice(0, 30));
    },
    onFault: () => {
      wasEnding = racers.some((both) => both.every(({ phase }) => phase === "solving"));
    },
    check: async () => {
      expect(code, "a room after the last round").toBeNull();
      await checkMatch(traffic, played, skills);
      return wasEnding ? "the end of a match's round" : undefined;
    },
  };
}

async function checkMatch(traffic: Traffic, played: Run[][], skills: Skill[]): Promise<void> {
  const seatsIn = ({ players }: Room): string[] => players.map(({ id }) => id);
  const points: Record<string, number> = {};
  for (const [nth, runs] of played.entries()) {
    const [{ room }] = runs;
    expect([seatsIn(room), pacersIn(room)], "a match's seats").toEqual([seatsIn(played[0][0].room), skills]);
    for (const { id, place } of await checkRace(traffic, runs)) points[id] = (points[id] ?? 0) + placementPoints(place);
    const { match } = await readRoom(traffic.visitor, room.code);
    const table = Object.fromEntries(match?.table.map((line) => [line.id, line.points]) ?? []);
    expect([match?.round, table], "a match's points").toEqual([nth + 1, points]);
  }
  // A round that was made twice would be left waiting for its players.
  for (const { receipt } of played[0]) {
    const { races } = bodyOf(await receipt.guest.get("/me/races"), RaceHistoryReply);
    expect(races.map(({ code }) => code).sort()).toEqual(played.map(([{ room }]) => room.code).sort());
    expect(bodyOf(await receipt.guest.get("/home"), HomeReply).rooms, "rooms left open").toEqual([]);
  }
}
