export type Env = Record<string, string | undefined>;

/** What every test server starts from. A value of `undefined` in a test's own settings brings back the default. */
export const TEST_ENV: Env = {
  HOST: "127.0.0.1",
  PORT: "0",
  TIME_ZONE: "UTC",
  MIN_MS_PER_MOVE: "0",
  RATE_LIMITS: "off",
};
