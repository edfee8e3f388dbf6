import { createHmac } from "node:crypto";
import { type Difficulty, GAME_IDS, type GameId, levelFromSeed } from "@dawnboard/engine";
import type { Challenge } from "@dawnboard/protocol";
import { logAdminAction } from "../admin-log/index.ts";
import type { Topic } from "../platform/bus.ts";
import { type Clock, isoTime } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { ApiError } from "../platform/http/api-error.ts";
import { ReplyCache } from "../platform/reply-cache.ts";
import { inSlices } from "../platform/slices.ts";
import type { EngineWorker } from "../platform/worker/engine-worker.ts";
import { addDays, type Day, dayAt, dayOf, difficultyOn, GRACE_MS } from "./days.ts";
import {
  dailiesOn,
  eventsAnnounced,
  eventsShown,
  findChallenge,
  insertDaily,
  lastDayOpened,
  readDailyChoices,
  rerollsOf,
  retimeChallenge,
  type StoredChallenge,
  storeDailyChoice,
  unopenedDailies,
} from "./queries.ts";

const EVENTS_LISTED = 50;

export function noChallenge(id: string): ApiError {
  return new ApiError("not-found", `There is no challenge ${id}.`);
}

export class Challenges {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    /** News that an admin has changed some challenge. */
    private readonly changes: Topic<null>,
  ) {}

  announceChange(): void {
    this.changes.publish("", null);
  }

  /** Open or not, so only for admins. */
  async stored(id: string): Promise<StoredChallenge> {
    const challenge = await findChallenge(this.db, id);
    if (challenge) return challenge;
    throw noChallenge(id);
  }

  /** To a player, a challenge that has yet to open does not exist. */
  async opened(id: string): Promise<StoredChallenge> {
    const challenge = await this.stored(id);
    if (challenge.opensAt <= this.clock.now()) return challenge;
    throw noChallenge(id);
  }

  /** The same, but an announced event is known before it opens. Its board is not. */
  async shown(id: string): Promise<StoredChallenge> {
    const challenge = await this.stored(id);
    if (challenge.announced || challenge.opensAt <= this.clock.now()) return challenge;
    throw noChallenge(id);
  }

  /** Announced, open or over, the last to close first. */
  async events(): Promise<Challenge[]> {
    return (await eventsShown(this.db, this.clock.now(), EVENTS_LISTED)).map((event) => this.describe(event));
  }

  /** The announced events that open in that time, and have not been voided. */
  async announcedBetween(from: number, to: number): Promise<Challenge[]> {
    const events = (await eventsAnnounced(this.db, from, to)).map((event) => this.describe(event));
    return events.filter(({ voidReason }) => voidReason === undefined);
  }

  isFinal({ finalAt }: Pick<StoredChallenge, "finalAt">): boolean {
    return this.clock.now() >= finalAt;
  }

  /** What anyone may know. The level would give the board away, so it waits until the challenge is final. */
  describe(challenge: StoredChallenge): Challenge {
    return {
      id: challenge.id,
      game: challenge.game,
      difficulty: challenge.difficulty,
      kind: challenge.kind,
      date: challenge.date,
      title: challenge.title,
      setter: challenge.setter,
      opensAt: isoTime(challenge.opensAt),
      closesAt: isoTime(challenge.closesAt),
      finalAt: isoTime(challenge.finalAt),
      voidReason: challenge.voidReason ?? undefined,
      announced: challenge.announced || undefined,
      level: this.isFinal(challenge) ? (challenge.level ?? undefined) : undefined,
    };
  }
}

interface Today extends Day {
  challenges: StoredChallenge[];
}

interface DailySettings {
  seedSecret: string;
  timeZone: string;
}

function withGrace(day: Day): Day & { finalAt: number } {
  return { ...day, finalAt: day.closesAt + GRACE_MS };
}

export class Dailies {
  /** The dailies of a site that has chosen none. A new game does not join them. */
  readonly usualGames: GameId[] = ["onda", "arrow-sudoku"];
  private readonly cache: ReplyCache<Today>;
  /** By game and date. Dealing can outlast the cache, and those who come meanwhile must not order the board again. */
  private readonly dealing = new Map<string, Promise<void>>();

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    private readonly settings: DailySettings,
    private readonly worker: EngineWorker,
  ) {
    this.cache = new ReplyCache(clock);
  }

  /** Today's challenges, in the order of the games: those chosen, which the day's first call creates, and any seeded. */
  today(): Promise<Today> {
    return this.cache.get("", () => this.openToday());
  }

  /** For when an admin has changed a challenge. */
  forget(): void {
    this.cache.clear();
  }

  private async openToday(): Promise<Today> {
    const now = this.clock.now();
    const day = dayAt(now, this.settings.timeZone, await lastDayOpened(this.db, now));
    let stored = await dailiesOn(this.db, day.date);
    const chosen = (await this.gamesByDate())(day.date);
    const missing = chosen.filter((game) => !stored.some((daily) => daily.game === game));
    await Promise.all(missing.map((game) => this.dealOnce(game, day)));
    if (missing.length > 0) stored = await dailiesOn(this.db, day.date);
    return { ...day, challenges: GAME_IDS.flatMap((game) => stored.filter((daily) => daily.game === game)) };
  }

  /** The latest choice, which is in force from tomorrow if it is not yet today. */
  async chosenGames(): Promise<GameId[]> {
    return (await readDailyChoices(this.db))[0]?.games ?? [...this.usualGames];
  }

  /** Starts with the next day. Days that were seeded keep their boards. */
  async choose(wanted: GameId[]): Promise<void> {
    const games = GAME_IDS.filter((game) => wanted.includes(game));
    if (games.length === 0) throw new ApiError("invalid-input", "At least one game must be a daily.");
    if (games.join() === (await this.chosenGames()).join()) return;
    this.forget();
    const startsOn = addDays((await this.today()).date, 1);
    await this.db.transaction(async (tx) => {
      await storeDailyChoice(tx, { startsOn, games });
      await logAdminAction(tx, this.clock.now(), { action: "choose-dailies", note: games.join() });
    });
  }

  /** Tells, of any date, the games that are dealt on it without being seeded. */
  async gamesByDate(): Promise<(date: string) => GameId[]> {
    const choices = await readDailyChoices(this.db);
    return (date) => choices.find(({ startsOn }) => startsOn <= date)?.games ?? this.usualGames;
  }

  get timeZone(): string {
    return this.settings.timeZone;
  }

  async storedOn(game: GameId, date: string): Promise<StoredChallenge | undefined> {
    return (await dailiesOn(this.db, date)).find((daily) => daily.game === game);
  }

  async timesOf(date: string): Promise<Day & { finalAt: number }> {
    return withGrace(dayOf(date, this.timeZone, await this.today()));
  }

  /** Nobody can work it out without the server's secret. Each reroll brings a new salt, and so new levels. */
  async secretLevel(game: GameId, date: string, difficulty: Difficulty, newSalt?: string): Promise<number> {
    const salt = newSalt ?? (await rerollsOf(this.db, game, date))[0]?.salt;
    const day = salt ? `${game}:${date}:${salt}` : `${game}:${date}`;
    return levelFromSeed(createHmac("sha256", this.settings.seedSecret).update(day).digest("hex"), difficulty);
  }

  /** Moves the days that were seeded in advance into the zone now in force. */
  async followZone(): Promise<void> {
    const today = await this.today();
    const unopened = await unopenedDailies(this.db, today.date, this.clock.now());
    for await (const { id, date, opensAt, closesAt } of inSlices(unopened)) {
      const times = withGrace(dayOf(date ?? today.date, this.timeZone, today));
      if (times.opensAt !== opensAt || times.closesAt !== closesAt) await retimeChallenge(this.db, id, times);
    }
    this.forget();
  }

  private dealOnce(game: GameId, day: Day): Promise<void> {
    const key = `${game}:${day.date}`;
    const dealt = this.dealing.get(key) ?? this.deal(game, day).finally(() => this.dealing.delete(key));
    this.dealing.set(key, dealt);
    return dealt;
  }

  private async deal(game: GameId, day: Day): Promise<void> {
    const difficulty = difficultyOn(day.date);
    const level = await this.secretLevel(game, day.date, difficulty);
    const puzzle = await this.worker.daily(game, level);
    await insertDaily(this.db, { ...withGrace(day), game, kind: "daily", difficulty, level, ...puzzle });
  }
}
