import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

test("with nothing set, or set to nothing, the server is private, embedded and guarded", () => {
  expect(readSettings({})).toMatchObject({
    port: 3000,
    host: "127.0.0.1",
    databaseUrl: undefined,
    dataDir: "./data",
    minMsPerMove: 300,
    rateLimits: true,
    trustedProxies: [],
  });
  expect(readSettings({ PORT: "", DATABASE_URL: "", ADMIN_TOKEN: "" })).toEqual(readSettings({}));
});

test.each([
  ["PORT", "65536"],
  ["PORT", "80\n80"],
  ["TIME_ZONE", "Mars/Olympus"],
  ["PUBLIC_URL", "https://puzzles.example/play"],
  ["CORS_ORIGINS", "club.example"],
  ["CORS_ORIGINS", "https://club.example/play"],
  ["CORS_ORIGINS", "https://*.club.example"],
  ["CORS_ORIGINS", "https://a.example https://b.example"],
  ["CORS_ORIGINS", "https://club.example,*"],
  ["CORS_ORIGINS", "null"],
  ["MIN_MS_PER_MOVE", "-1"],
  ["RATE_LIMITS", "maybe"],
  ["TRUSTED_PROXIES", "127.0.0.1/33"],
  ["DATABASE_POOL_SIZE", "0"],
  ["LOG_LEVEL", "loud"],
])("%s=%j is refused in one line that names both", (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must .*$`));
  expect(read).toThrow(JSON.stringify(value));
});

test("other origins are kept as browsers send them, however they were typed", () => {
  const read = (CORS_ORIGINS) => readSettings({ CORS_ORIGINS }).corsOrigins;
  expect(read(undefined)).toEqual([]);
  expect(read(" * ")).toEqual(["*"]);
  expect(read("https://Club.example:443/, http://localhost:5173")).toEqual([
    "https://club.example",
    "http://localhost:5173",
  ]);
});

test.each(["ADMIN_TOKEN", "DATABASE_URL", "DATABASE_LISTEN_URL"])(
  "a bad %s is refused without being repeated",
  (name) => {
    expect(() => readSettings({ [name]: "hush-hush" })).toThrow(new RegExp(`^${name} must (?!.*hush)`));
  },
);

test.each(["hush/hush@db/club", "12/hush@db/club", "12?hush=1@db/club", "a@hush/hush@db/club", "hush/club"])(
  "postgres://club:%s, whose password would be taken for a name, is refused without being repeated",
  (rest) => {
    expect(() => readSettings({ DATABASE_URL: `postgres://club:${rest}` })).toThrow(
      /^DATABASE_URL must (?!.*hush).*%2F/,
    );
  },
);

test.each([
  "club:a%2Fb@db/club",
  "club:a@db/our@club",
  "club:a@b#c@db:5432,[::1]:5433/club",
  "/club?host=/run/postgresql&user=me@club",
])("postgres://%s is taken", (rest) => {
  expect(readSettings({ DATABASE_URL: `postgres://${rest}` }).databaseUrl).toBe(`postgres://${rest}`);
});

test("an address for listening is no use alone", () => {
  expect(() => readSettings({ DATABASE_LISTEN_URL: "postgres://db/club" })).toThrow(/^DATABASE_URL must be set/);
});

test("a token that no header could carry is refused", () => {
  expect(() => readSettings({ ADMIN_TOKEN: "the first line\nand the second" })).toThrow(
    /^ADMIN_TOKEN must .*line break/,
  );
});
