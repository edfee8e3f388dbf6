import { expect, test } from "vitest";
import { errorOf } from "../support/api-client.ts";
import { onEachDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { startOnda, UNDO } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

const LIMIT = 512 * 1024;
/** Opens a body that each route would accept, so that anything stored would show. */
const GOOD_START = '{"name": "Unwanted", "from": 0, "moves": [{"type": "undo"}]';
const padded = (bytes) => `${GOOD_START}}`.padEnd(bytes);

onEachDatabase("bad input", (database) => {
  const app = serverForSuite(database);

  test.each([
    ["cut-off JSON", () => GOOD_START, 400, /JSON/],
    ["JSON with something after it", () => `${GOOD_START}} and more`, 400, /JSON/],
    ["bytes that are not text", () => Uint8Array.of(0xff, 0xfe, 0x00, 0x7b), 400, /JSON|UTF-8/],
    ["a list", () => "[]", 400, /object/],
    ["null", () => "null", 400, /object/],
    ["one byte over 512 KiB", () => padded(LIMIT + 1), 413, /512/],
    ["too long, with no length given", () => new Blob([padded(LIMIT + 1)]).stream(), 413, /512/],
    ["nested 100,000 deep", () => `${GOOD_START}, "x": ${"[".repeat(1e5)}${"]".repeat(1e5)}}`, 400, /deep|nest/],
  ])("a body that is %s is refused on every route, and changes nothing", async (_kind, body, status, cause) => {
    const { attempt } = await startOnda(app.url);
    const replies = [
      await app.visitor.request("POST", "/players", { raw: body() }),
      await attempt.guest.request("PATCH", "/me", { raw: body() }),
      await attempt.guest.request("POST", `${attempt.path}/moves`, { raw: body() }),
    ];
    for (const reply of replies) expect(errorOf(reply, status).message).toMatch(cause);
    expect(await attempt.read()).toEqual(attempt.started);
    // Possible only if neither of the first two requests took the name.
    await (await newGuest(app.url, "Unwanted")).request("DELETE", "/me");
  });

  test("a body of exactly 512 KiB is accepted, and brackets in a string are not nesting", async () => {
    const { attempt } = await startOnda(app.url);
    for (const raw of [padded(LIMIT), `${GOOD_START}, "x": "\\"${"[".repeat(100)}"}`]) {
      expect((await attempt.guest.request("POST", `${attempt.path}/moves`, { raw })).status).toBe(200);
    }
  });

  test.each([
    [{ moves: [UNDO] }, "from"],
    [{ from: "0", moves: [UNDO] }, "from"],
    [{ from: -1, moves: [UNDO] }, "from"],
    [{ from: 0.5, moves: [UNDO] }, "from"],
    [{ from: 0, moves: "undo" }, "moves"],
    [{ from: 0, moves: [UNDO, null] }, "moves"],
    [{ from: 0, moves: [UNDO, { type: "redo" }] }, "type"],
    [{ from: 0, moves: [UNDO, { type: "place", cell: "3", value: 2 }] }, "cell"],
    [{ from: 0, moves: [UNDO, { type: "place", cell: 3 }] }, "value"],
    [{ from: 0, moves: [{ type: "undo", t: "soon" }] }, /\bt\b/],
  ])("the moves %j are refused, naming the field", async (body, field) => {
    const { attempt } = await startOnda(app.url);
    expect(errorOf(await attempt.guest.post(`${attempt.path}/moves`, body), 400).message).toMatch(field);
    expect(await attempt.read()).toEqual(attempt.started);
  });

  test("a name of the wrong type is refused, naming the field", async () => {
    expect(errorOf(await app.visitor.post("/players", { name: 42 }), 400).message).toContain("name");
  });

  test("a body is read as JSON whatever its content type, so a form is refused and `curl -d` is not", async () => {
    const { attempt } = await startOnda(app.url);
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    const send = (raw) => attempt.guest.request("POST", `${attempt.path}/moves`, { raw, headers });
    expect(errorOf(await send("from=0&moves=undo"), 400).code).toBe("malformed-json");
    expect(await attempt.read()).toEqual(attempt.started);
    expect((await send(`${GOOD_START}}`)).body).toMatchObject({ events: [UNDO] });
  });

  test("someone else's attempt looks like one that does not exist", async () => {
    const { attempt, solution } = await startOnda(app.url);
    const { guest: other } = (await startOnda(app.url)).attempt;
    for (const path of [attempt.path, "/attempts/no-such-attempt"]) {
      expect(errorOf(await other.get(path), 404).code).toBe("not-found");
      expect(errorOf(await other.post(`${path}/moves`, { from: 0, moves: solution }), 404).code).toBe("not-found");
    }
    expect(await attempt.read()).toEqual(attempt.started);
  });

  test.each([
    ["a NUL", "a%00b"],
    ["a broken escape", "%E0%A4%A"],
    ["5,000 characters", "x".repeat(5000)],
  ])("an id with %s is malformed on every route", async (_kind, id) => {
    const guest = await newGuest(app.url);
    const replies = [
      await guest.get(`/challenges/${id}`),
      await guest.get(`/challenges/${id}/leaderboard`),
      await guest.post(`/challenges/${id}/attempts`),
      await guest.get(`/attempts/${id}`),
      await guest.post(`/attempts/${id}/moves`, { from: 0, moves: [UNDO] }),
    ];
    for (const reply of replies) expect(errorOf(reply, 400).message).toMatch(/\bid\b/);
  });

  test.each(["limit=0", "limit=101", "limit=1.5", "limit=ten", "cursor=junk", "cursor=%00", "around=you"])(
    "a leaderboard with %s is refused, naming the parameter",
    async (query) => {
      const { id } = await app.visitor.todaysChallenge();
      const reply = await app.visitor.get(`/challenges/${id}/leaderboard?${query}`);
      expect(errorOf(reply, 400).message).toContain(query.split("=")[0]);
    },
  );

  test("an unknown route answers in the same shape as every other error", async () => {
    expect(errorOf(await app.visitor.get("/nowhere"), 404).code).toBe("not-found");
    expect(errorOf(await app.visitor.request("PUT", "/daily"), 404).code).toBe("not-found");
  });
});
