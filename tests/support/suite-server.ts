import { afterAll, beforeAll, beforeEach, onTestFinished } from "vitest";
import { ApiClient } from "./api-client.ts";
import { DAY, TestClock } from "./clock.ts";
import { createDatabase, type DatabaseKind, type TestDatabase } from "./database.ts";
import { startTestServer, type TestServer, type TestServerOptions } from "./server.ts";
import type { Env } from "./settings.ts";

export interface SuiteServer extends Pick<TestServer, "url" | "clock" | "logs" | "jobs"> {
  /** A caller with no token. */
  visitor: ApiClient;
}

/**
 * One server for all the tests of a suite, filled in before the first. Each test begins at noon UTC on a Wednesday
 * of its own, so it meets a new challenge with an empty leaderboard without paying for a new database.
 */
export function serverForSuite(database: DatabaseKind, env?: Env): SuiteServer {
  const suite = {} as SuiteServer;
  let server: TestServer | undefined;
  let wednesday = new TestClock().now();
  beforeAll(async () => {
    server = await startTestServer({ database, env });
    Object.assign(suite, {
      url: server.url,
      clock: server.clock,
      logs: server.logs,
      jobs: server.jobs,
      visitor: new ApiClient(server.url),
    });
  });
  beforeEach(() => {
    do wednesday += 7 * DAY;
    while (wednesday <= suite.clock.now() + DAY);
    suite.clock.set(wednesday);
  });
  afterAll(() => server?.stop());
  return suite;
}

/** A server that stops when the current test ends. */
export async function serverForTest(options: TestServerOptions<TestClock>): Promise<TestServer & SuiteServer> {
  const server = await startTestServer(options);
  onTestFinished(server.stop);
  return { ...server, visitor: new ApiClient(server.url) };
}

/** A database that outlives its servers, and is dropped when the current test ends. */
export async function databaseForTest(kind: DatabaseKind): Promise<TestDatabase> {
  const database = await createDatabase(kind);
  onTestFinished(database.drop);
  return database;
}
