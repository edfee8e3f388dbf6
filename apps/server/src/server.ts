import { type Logger, pino } from "pino";
import { Attempts } from "./attempts/attempts.ts";
import { logWriter } from "./attempts/log-writer.ts";
import { attemptQueries } from "./attempts/queries.ts";
import { Referee } from "./attempts/referee.ts";
import { attemptRoutes } from "./attempts/routes.ts";
import { Challenges } from "./challenges/challenges.ts";
import { Dailies } from "./challenges/dailies.ts";
import { challengeQueries } from "./challenges/queries.ts";
import { challengeRoutes } from "./challenges/routes.ts";
import { type Clock, systemClock } from "./clock.ts";
import { type Db, openDatabase } from "./db/database.ts";
import { createApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { Peers } from "./http/peers.ts";
import { RateLimits } from "./http/rate-limits.ts";
import type { Route } from "./http/route.ts";
import { mintAdminToken, settleSeedSecret, settleTimeZone } from "./instance/kept-settings.ts";
import { healthRoutes, timeRoute } from "./instance/routes.ts";
import { Leaderboards } from "./leaderboards/leaderboards.ts";
import { leaderboardRoutes } from "./leaderboards/routes.ts";
import { WEB_FOLDER } from "./paths.ts";
import { playerAccess } from "./players/access.ts";
import { Players } from "./players/players.ts";
import { playerQueries } from "./players/queries.ts";
import { playerRoutes } from "./players/routes.ts";
import { repeat } from "./repeat.ts";
import type { Settings } from "./settings.ts";

export interface ServerOptions {
  settings: Settings;
  clock?: Clock;
  logger?: Logger;
  webRoot?: string;
}

export interface RunningServer {
  url: string;
  /** Which database is in use, for the operator. */
  database: string;
  /** Set only on the start that made it. */
  newAdminToken: string | null;
  stop(): Promise<void>;
}

interface Features {
  apiRoutes: Route[];
  dailies: Dailies;
}

/** The one place where features are handed their database, their clock and each other. */
async function wireFeatures(db: Db, settings: Settings, clock: Clock, peers: Peers): Promise<Features> {
  const limits = new RateLimits(settings.rateLimits);
  const stored = { players: playerQueries(db), challenges: challengeQueries(db), attempts: attemptQueries(db) };
  const access = playerAccess(stored.players);
  const challenges = new Challenges(stored.challenges, clock);
  const dailies = new Dailies(stored.challenges, clock, {
    seedSecret: await settleSeedSecret(db, settings),
    timeZone: await settleTimeZone(db, settings),
  });
  const attempts = new Attempts(stored.attempts, challenges, clock);
  const { minMsPerMove } = settings;
  const referee = new Referee({ attempts, queries: stored.attempts, appendToLog: logWriter(db), clock, minMsPerMove });
  const apiRoutes = [
    timeRoute(clock),
    ...playerRoutes(new Players(stored.players, clock), access, peers, limits),
    ...challengeRoutes(challenges, dailies),
    ...attemptRoutes(attempts, referee, access, limits),
    ...leaderboardRoutes(new Leaderboards(db), challenges, access),
  ];
  return { apiRoutes, dailies };
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, clock = systemClock, logger = pino({ level: settings.logLevel }), webRoot = WEB_FOLDER } = options;
  const { db, description, close } = await openDatabase(settings);
  const closers = [close];
  const stop = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const peers = new Peers(settings);
    const { apiRoutes, dailies } = await wireFeatures(db, settings, clock, peers);
    const app = createApp({ apiRoutes, healthRoutes: healthRoutes(db), webRoot, peers, clock, logger });
    const listener = await listen(app, settings);
    closers.push(listener.close);
    // A day with no visitor still gets its board, for the archive.
    await dailies.today();
    closers.push(repeat("open the day", 60_000, () => dailies.today(), logger));
    // Last, so that a start that fails cannot use up the token's one showing.
    const newAdminToken = await mintAdminToken(db, settings);
    return { url: listener.url, database: description, newAdminToken, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
