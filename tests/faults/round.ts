import { onTestFinished } from "vitest";
import { Admin } from "../support/admin.ts";
import { newGuest } from "../support/guest.ts";
import { pairUp } from "../support/races.ts";
import type { Fleet } from "./fleet.ts";
import { type Dice, diceFor } from "./plan.ts";
import { Racer } from "./racer.ts";
import { checkAttempt, checkEvent, checkRace } from "./reckoning.ts";
import { type Receipt, solveEvent } from "./solver.ts";
import { Traffic } from "./traffic.ts";

const SOLVERS = 6;
const RACES = 2;
/** From the end of the countdown. Those whom the fault holds up for longer finish unranked, and are checked too. */
const EVENT_MS = 2500;

export interface Round {
  seed: string;
  fleet: Fleet;
  /** Where players call, if not straight to the fleet. */
  urlFor?: () => string;
  /** Does the harm while they play, and undoes it. */
  fault(traffic: Traffic, dice: Dice): Promise<void>;
}

async function startRaces({ seed, fleet }: Round, traffic: Traffic) {
  const races: { code: string; racers: Racer[] }[] = [];
  for (let nth = 0; nth < RACES; nth++) {
    const guests = [await newGuest(fleet.first.url), await newGuest(fleet.first.url)] as const;
    const code = await pairUp(...guests);
    const racers = guests.map(
      (guest, seat) => new Racer(traffic, guest, code, diceFor(`${seed} racer ${nth} ${seat}`)),
    );
    races.push({ code, racers });
  }
  return Promise.all(
    races.map(async ({ code, racers }) => ({ code, receipts: await Promise.all(racers.map((each) => each.race())) })),
  );
}

async function playEvent({ seed, fleet }: Round, traffic: Traffic) {
  await traffic.until(() => traffic.seen.raceAcks > 0);
  const now = Date.now();
  const event = await new Admin(fleet.first.url).seed({
    game: "onda",
    difficulty: "easy",
    seed,
    opensAt: new Date(now - 1000).toISOString(),
    closesAt: new Date(now + EVENT_MS).toISOString(),
  });
  const receipts: Receipt[] = [];
  const keepSolving = async (dice: Dice): Promise<void> => {
    while (!traffic.isEnding) receipts.push(await solveEvent(traffic, event.id, dice));
  };
  await Promise.all(Array.from({ length: SOLVERS }, (_, nth) => keepSolving(diceFor(`${seed} solver ${nth}`))));
  await traffic.until(() => Date.now() > Date.parse(event.finalAt));
  return { id: event.id, receipts };
}

async function strike({ seed, fault }: Round, traffic: Traffic): Promise<void> {
  const dice = diceFor(`${seed} fault`);
  const { seen } = traffic;
  const resultsBefore = dice(2, 12);
  await traffic.until(() => seen.results >= resultsBefore);
  await traffic.pause(dice(0, 50));
  await fault(traffic, dice);
  const { results, raceAcks } = seen;
  await traffic.until(() => seen.results > results && seen.raceAcks > raceAcks);
  traffic.isEnding = true;
}

/** Plays an event and two rated races through a fault, and then holds the database to every acknowledgement. */
export async function playRound(round: Round): Promise<void> {
  const { fleet } = round;
  const traffic = new Traffic(round.urlFor ?? fleet.urlFor);
  onTestFinished(() => traffic.abandon());
  const [races, event] = await Promise.all([
    startRaces(round, traffic),
    playEvent(round, traffic),
    strike(round, traffic),
  ]);

  const { url } = fleet.first;
  for (const receipt of [...event.receipts, ...races.flatMap(({ receipts }) => receipts)])
    await checkAttempt(url, receipt);
  await checkEvent(url, event.id, event.receipts);
  for (const { code, receipts } of races) await checkRace(url, code, receipts);
  await fleet.stop();
}
