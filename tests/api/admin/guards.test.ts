import { expect, test } from "vitest";
import { Admin } from "../../support/admin.ts";
import { ApiClient, errorOf } from "../../support/api-client.ts";
import { DAY } from "../../support/clock.ts";
import { quickestDatabase } from "../../support/database.ts";
import { newGuest } from "../../support/guest.ts";
import { ADMIN_TOKEN } from "../../support/settings.ts";
import { serverForSuite, serverForTest } from "../../support/suite-server.ts";

const server = serverForSuite(quickestDatabase(), { ADMIN_TOKEN });

async function routes(): Promise<{ method: string; path: string }[]> {
  const { paths } = (await server.visitor.get("/openapi.json")).body as { paths: Record<string, object> };
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => ({ method: method.toUpperCase(), path: path.replace("/api/v1", "") })),
  );
}

test("every admin route in the OpenAPI document refuses a missing token and a player's", async () => {
  const guest = await newGuest(server.url);
  const adminRoutes = (await routes()).filter(({ path }) => path.startsWith("/admin"));
  expect(adminRoutes.length).toBeGreaterThan(10);
  for (const { method, path } of adminRoutes) {
    const address = path.replace(/\{\w+\}/g, "x");
    const asCookie = { headers: { cookie: `dawnboard_token=${ADMIN_TOKEN}` } };
    const replies = [
      server.visitor.request(method, address),
      guest.request(method, address),
      server.visitor.request(method, address, asCookie),
    ];
    expect(
      (await Promise.all(replies)).map(({ status }) => status),
      `${method} ${path}`,
    ).toEqual([401, 403, 401]);
  }
});

test("no player route tells of a future board, level or seed, or of today's level", async () => {
  const admin = new Admin(server.url);
  const [date, opensAt, closesAt] = [1, 1, 2].map((days) => new Date(server.clock.now() + days * DAY).toISOString());
  const secret = { difficulty: "hard", seed: "hidden phrase", title: "Hidden title" };
  const future = [
    await admin.seed({ game: "onda", date: date?.slice(0, 10), ...secret }),
    await admin.seed({ game: "arrow-sudoku", opensAt, closesAt, ...secret }),
  ];
  const guest = await newGuest(server.url);
  const today = await guest.todaysChallenge();
  const { level } = (await admin.get(`/admin/challenges/${today.id}`)).body as { level: number };
  const secrets = [
    secret.seed,
    secret.title,
    `${level}`,
    ...future.flatMap((each) => [`${each.level}`, JSON.stringify(each.board)]),
  ];

  const playerRoutes = (await routes()).filter(
    ({ method, path }) => !path.startsWith("/admin") && (method === "GET" || path.startsWith("/challenges")),
  );
  expect(playerRoutes.length).toBeGreaterThan(15);
  for (const { method, path } of playerRoutes) {
    for (const { id } of [today, ...future]) {
      const values: Record<string, string> = { id, game: "onda", period: "week", playerId: guest.player.id };
      const address = path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "x");
      const reply = await guest.request(method, `${address}?date=${date?.slice(0, 10)}&month=${date?.slice(0, 7)}`);
      for (const each of secrets) expect(reply.text, `${method} ${path}`).not.toContain(each);
      if (id === today.id) continue;
      if (path.startsWith("/challenges/{id}")) errorOf(reply, 404);
      else if (!path.includes("{id}")) expect(reply.text, path).not.toContain(id);
    }
  }
});

test("a token made at the first start works, and thirty wrong ones shut the address out", async () => {
  const { url, newAdminToken } = await serverForTest({ database: quickestDatabase(), env: { RATE_LIMITS: "on" } });
  const signIn = async (token: string | null) => (await new ApiClient(url, token ?? "").get("/admin/session")).status;
  for (let n = 0; n < 40; n++) expect(await signIn(newAdminToken)).toBe(204);
  for (let n = 0; n < 30; n++) expect(await signIn(`guess-${n}`)).toBe(401);
  expect([await signIn("another"), await signIn(newAdminToken)]).toEqual([429, 429]);
});
