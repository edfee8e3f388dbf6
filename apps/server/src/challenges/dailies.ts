import { createHmac } from "node:crypto";
import { GAME_IDS, type GameId, levelFromSeed } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { Clock } from "../clock.ts";
import { type Day, dayAt, difficultyOn, GRACE_MS } from "./days.ts";
import type { ChallengeQueries, NewChallenge, StoredChallenge } from "./queries.ts";

export interface Today extends Day {
  challenges: StoredChallenge[];
}

export interface DailySettings {
  seedSecret: string;
  timeZone: string;
}

export class Dailies {
  constructor(
    private readonly queries: ChallengeQueries,
    private readonly clock: Clock,
    private readonly settings: DailySettings,
  ) {}

  /** Today's challenges, in the order of the games. The first call of a day creates them. */
  async today(): Promise<Today> {
    const now = this.clock.now();
    const day = dayAt(now, this.settings.timeZone, await this.queries.lastDayOpened(now));
    let stored = await this.queries.dailiesOn(day.date);
    const missing = GAME_IDS.filter((game) => !stored.some((daily) => daily.game === game));
    for (const game of missing) await this.queries.insertDaily(this.deal(game, day));
    if (missing.length > 0) stored = await this.queries.dailiesOn(day.date);
    return { ...day, challenges: GAME_IDS.flatMap((game) => stored.filter((daily) => daily.game === game)) };
  }

  private deal(game: GameId, day: Day): NewChallenge {
    const seed = createHmac("sha256", this.settings.seedSecret).update(`${game}:${day.date}`).digest("hex");
    const difficulty = difficultyOn(day.date);
    const level = levelFromSeed(seed, difficulty);
    const { board, solution } = GAMES[game].generate(level);
    return { ...day, game, kind: "daily", difficulty, level, board, solution, finalAt: day.closesAt + GRACE_MS };
  }
}
