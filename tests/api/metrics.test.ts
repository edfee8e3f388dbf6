import { expect, test } from "vitest";
import { ApiClient } from "../support/api-client.ts";
import { quickestDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { openLobby } from "../support/races.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";
import { serverForSuite, serverForTest } from "../support/suite-server.ts";

const METRICS_TOKEN = "the-metrics-token-of-a-test";
const app = serverForSuite(quickestDatabase(), { ADMIN_TOKEN, METRICS_TOKEN });

const scrape = (token) => fetch(`${app.url}/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} });
const idOf = async ({ visitor }, path, id) =>
  (await visitor.request("GET", path, { headers: id && { "x-request-id": id } })).headers.get("x-request-id");

test("metrics open to their own token and the admin's, and their token opens nothing else", async () => {
  const tokens = [undefined, "a-wrong-token", (await newGuest(app.url)).token, METRICS_TOKEN, ADMIN_TOKEN];
  const replies = await Promise.all(tokens.map(scrape));
  expect(replies.map(({ status }) => status)).toEqual([401, 401, 403, 200, 200]);
  expect((await new ApiClient(app.url, METRICS_TOKEN).get("/admin/session")).status).toBe(401);
});

test("they count requests by pattern and status, and open sockets", async () => {
  const { code } = await openLobby(app.url);
  for (const each of [code, code, "ZZZZZZ"]) await app.visitor.get(`/races/${each}`);
  const reply = await scrape(METRICS_TOKEN);
  const text = await reply.text();
  expect(reply.headers.get("content-type")).toContain("text/plain; version=0.0.4");
  expect(text).toContain('dawnboard_request_seconds_count{route="get /races/{code}",status="200"} 2\n');
  expect(text).toContain('dawnboard_request_seconds_count{route="get /races/{code}",status="404"} 1\n');
  expect(text).toContain("\ndawnboard_sockets 2\n");
  expect(text).toContain("\ndawnboard_ranking_backlog 0\n");
  expect(text).toMatch(/^process_resident_memory_bytes [1-9]/m);
});

test("each reply, shared or refused, has an id of its own that leads to its line in the log", async () => {
  const ids = [await idOf(app, "/daily"), await idOf(app, "/daily"), await idOf(app, "/me")];
  const lines = app.logs.map((line) => JSON.parse(line));
  expect(ids.map((id) => lines.filter(({ requestId }) => requestId === id))).toMatchObject([
    [{ route: "/daily", status: 200 }],
    [{ route: "/daily", status: 200 }],
    [{ route: "/me", status: 401, code: "unauthenticated" }],
  ]);
});

test("only a trusted proxy can choose the id, and only a plain one", async () => {
  const proxied = await serverForTest({ database: quickestDatabase(), env: { TRUSTED_PROXIES: "127.0.0.1" } });
  const ownId = /^[0-9a-f]{8}-\d+$/;
  expect(await idOf(proxied, "/time", "chosen-1")).toBe("chosen-1");
  expect(await idOf(proxied, "/time", '"quoted" words')).toMatch(ownId);
  expect(await idOf(app, "/time", "chosen-1")).toMatch(ownId);
});
