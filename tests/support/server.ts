import { join } from "node:path";
import { pino } from "pino";
import { inject } from "vitest";
import { type DatabaseLimits, readSettings } from "../../apps/server/src/platform/settings.ts";
import { type RunningServer, startServer } from "../../apps/server/src/server.ts";
import { TestClock } from "./clock.ts";
import { createMigratedDatabase, type DatabaseKind, type TestDatabase } from "./database.ts";
import { type Env, TEST_ENV } from "./settings.ts";

export { TestClock };

export interface TestServerOptions<Clock> {
  /** A kind gets a fresh database, dropped at `stop`. A database that the test made is left to the test. */
  database?: DatabaseKind | TestDatabase;
  env?: Env;
  databaseLimits?: Partial<DatabaseLimits>;
  /** A new TestClock unless given. Pass `Date` for real time. */
  clock?: Clock;
  /** The page that was built for this run, unless given. */
  webRoot?: string;
}

export interface TestServer<Clock = TestClock> {
  url: string;
  clock: Clock;
  /** Every line logged so far, at every level. */
  logs: string[];
  newAdminToken: string | null;
  jobs: RunningServer["jobs"];
  /** Harmless if called again. */
  stop(): Promise<void>;
}

/** The real server, in this process, on a free loopback port. */
export async function startTestServer<Clock extends { now(): number } = TestClock>(
  options: TestServerOptions<Clock> = {},
): Promise<TestServer<Clock>> {
  const { database: wanted = "embedded", env, databaseLimits } = options;
  const clock = options.clock ?? (new TestClock() as unknown as Clock);
  const buildDir = inject("buildDir");
  const webRoot = options.webRoot ?? (buildDir && join(buildDir, "web"));
  const database =
    typeof wanted === "string" ? await createMigratedDatabase(wanted) : { ...wanted, drop: async () => {} };
  const logs: string[] = [];
  const logger = pino({ level: "trace" }, { write: (line) => void logs.push(line) });
  try {
    const settings = { ...readSettings({ ...TEST_ENV, ...database.env, ...env }), databaseLimits };
    const server = await startServer({ settings, clock, logger, webRoot });
    let stopped: Promise<void> | undefined;
    const stop = (): Promise<void> => (stopped ??= server.stop().finally(database.drop));
    return { url: server.url, clock, logs, newAdminToken: server.newAdminToken, jobs: server.jobs, stop };
  } catch (error) {
    await database.drop();
    throw error;
  }
}
