export type Env = Record<string, string | undefined>;

/** What every test server starts from. A value of `undefined` in a test's own settings brings back the default. */
export const TEST_ENV: Env = {
  HOST: "127.0.0.1",
  PORT: "0",
  TIME_ZONE: "UTC",
  // So that a failure comes back with the same boards.
  SEED_SECRET: "the seed secret of the tests",
  MIN_MS_PER_MOVE: "0",
  RATE_LIMITS: "off",
  // So that no test is turned away because the machine is slow.
  BUSY_AFTER_MS: "120000",
  // No test may ask the real one.
  SUDOKUPAD_URL: "off",
};

/** For a suite that needs an admin to pass as `ADMIN_TOKEN`. */
export const ADMIN_TOKEN = "the-admin-token-of-a-test";
