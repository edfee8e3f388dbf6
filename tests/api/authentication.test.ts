import { MeReply, NewPlayerReply, SessionReply } from "@dawnboard/protocol";
import { expect, test } from "vitest";
import { ApiClient, bodyOf, errorOf } from "../support/api-client.ts";
import { onEachDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { startOnda } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

onEachDatabase("authentication", (database) => {
  const app = serverForSuite(database);

  async function newBrowser() {
    const reply = await app.visitor.post("/players", {});
    const [setCookie] = reply.headers.getSetCookie();
    const send = (method, path, headers = {}) =>
      app.visitor.request(method, path, { headers: { cookie: setCookie.split(";")[0], ...headers } });
    return { ...bodyOf(reply, NewPlayerReply, 201), setCookie, send };
  }

  test("a bearer token and the cookie name the same player", async () => {
    const { player, token, send } = await newBrowser();
    expect(bodyOf(await new ApiClient(app.url, token).get("/me"), MeReply).player).toEqual(player);
    expect(bodyOf(await send("GET", "/me"), MeReply).player).toEqual(player);
  });

  test("the cookie is hidden from scripts, kept from other sites, and outlives the browser's session", async () => {
    const { setCookie } = await newBrowser();
    expect(setCookie).toMatch(/; HttpOnly/i);
    expect(setCookie).toMatch(/; SameSite=(Lax|Strict)/i);
    expect(setCookie).toMatch(/; (Max-Age=[1-9]|Expires=)/i);
  });

  test("the cookie changes nothing from another origin's page", async () => {
    const { send } = await newBrowser();
    expect(errorOf(await send("DELETE", "/me", { origin: "https://other.example" }), 403).code).toBe("foreign-origin");
    expect((await send("GET", "/me")).status).toBe(200);
    expect((await send("DELETE", "/me", { origin: app.url })).status).toBe(204);
  });

  test("deleting a player clears the cookie", async () => {
    const { send, setCookie } = await newBrowser();
    const [cleared] = (await send("DELETE", "/me")).headers.getSetCookie();
    expect(cleared).toContain(`${setCookie.split("=")[0]}=;`);
    expect((await send("GET", "/me")).status).toBe(401);
  });

  test("the session says who is there, and nobody is not an error", async () => {
    const { player, send } = await newBrowser();
    expect(bodyOf(await send("GET", "/session"), SessionReply)).toEqual({ player });
    expect(bodyOf(await app.visitor.get("/session"), SessionReply)).toEqual({ player: null });
    await send("DELETE", "/me");
    expect(bodyOf(await send("GET", "/session"), SessionReply)).toEqual({ player: null });
  });

  test.each([
    ["no token", undefined],
    ["an unknown token", "A".repeat(43)],
    ["an empty token", ""],
  ])("with %s, a player's routes answer 401", async (_kind, token) => {
    const { attempt, solution } = await startOnda(app.url);
    const caller = new ApiClient(app.url, token);
    const replies = [
      await caller.get("/me"),
      await caller.request("PATCH", "/me", { json: { name: "Nobody" } }),
      await caller.request("DELETE", "/me"),
      await caller.post(`/challenges/${attempt.started.challengeId}/attempts`),
      await caller.get(attempt.path),
      await caller.post(`${attempt.path}/moves`, { from: 0, moves: solution }),
    ];
    expect(replies.map((reply) => errorOf(reply, 401).code)).toEqual(Array(6).fill("unauthenticated"));
    expect(await attempt.read()).toEqual(attempt.started);
  });

  test("no shared cache may keep a player's replies", async () => {
    const guest = await newGuest(app.url);
    const attempt = await guest.start();
    for (const path of ["/me", "/session", attempt.path, `/challenges/${attempt.started.challengeId}/leaderboard`]) {
      expect((await guest.get(path)).headers.get("cache-control"), path).toMatch(/no-store|private/);
    }
  });

  test("the logs are JSON lines that hold no token, wherever it was sent", async () => {
    const before = app.logs.length;
    const { token, send } = await newBrowser();
    const program = new ApiClient(app.url, token);
    await send("GET", "/me");
    await program.get("/me");
    await program.get(`/nowhere?token=${token}`);
    await program.request("PATCH", "/me", { raw: `{"token": "${token}"` });
    await new ApiClient(app.url, `${token}x`).get("/me");
    const lines = app.logs.slice(before);
    expect(lines.map((line) => JSON.parse(line)).length).toBeGreaterThanOrEqual(5);
    expect(lines.join()).toContain("/me");
    expect(lines.join()).not.toContain(token);
  });
});
