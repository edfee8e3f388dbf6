import { expect, test } from "vitest";
import { errorOf } from "../support/api-client.ts";
import { hasPostgres } from "../support/database.ts";
import { serverForTest } from "../support/suite-server.ts";

const database = hasPostgres() ? "postgres" : "embedded";

function join({ visitor }, forwardedFor) {
  return visitor.request("POST", "/players", { json: {}, headers: { "x-forwarded-for": forwardedFor } });
}

async function useUpAllowance(app, addressOf) {
  const replies = await Promise.all(Array.from({ length: 120 }, (_, nth) => join(app, addressOf(nth))));
  expect(replies.map(({ status }) => status)).toEqual(Array(120).fill(201));
}

test("120 guests get in from one address, and no more, whatever address they claim", async () => {
  const app = await serverForTest({ database, env: { RATE_LIMITS: "on" } });
  await useUpAllowance(app, (nth) => `192.0.2.${nth}`);
  const refused = await join(app, "192.0.2.200");
  expect(errorOf(refused, 429).message).toContain("120 a minute");
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
});

test("behind a trusted proxy, the address that the proxy saw is the one that counts", async () => {
  const app = await serverForTest({ database, env: { RATE_LIMITS: "on", TRUSTED_PROXIES: "127.0.0.1" } });
  await useUpAllowance(app, () => "192.0.2.1");
  expect((await join(app, "192.0.2.2, 192.0.2.1")).status).toBe(429);
  expect((await join(app, "192.0.2.2")).status).toBe(201);
});
