import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { guestWithResult } from "../support/accounts.ts";
import { Admin, fPuzzlesOf } from "../support/admin.ts";
import { errorOf } from "../support/api-client.ts";
import { damagedBytes, damagedJson, oddText, runs } from "../support/damage.ts";
import { quickestDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { HINT, RESTART, startOnda, take, UNDO } from "../support/onda-moves.ts";
import { newRace, openLobby } from "../support/races.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";
import { serverForSuite } from "../support/suite-server.ts";

/** Every answer is a success or a refusal in the usual shape. Gives the statuses that were met. */
async function feed(inputs, count, send) {
  const statuses = new Set<number>();
  const property = fc.asyncProperty(inputs, async (input) => {
    const reply = await send(input);
    expect(reply.status, reply.text).toBeLessThan(500);
    if (reply.status >= 400) expect(errorOf(reply, reply.status).message).not.toBe("");
    statuses.add(reply.status);
  });
  await fc.assert(property, runs(count));
  return [...statuses];
}

const bytesOf = (json) => Buffer.from(JSON.stringify(json));
const bodies = (...samples) =>
  fc.oneof({ arbitrary: damagedJson(...samples).map(bytesOf), weight: 4 }, damagedBytes(bytesOf(samples[0])));

describe("damaged input", () => {
  const server = serverForSuite(quickestDatabase(), { ADMIN_TOKEN });

  test.each(["onda", "arrow-sudoku"])("in moves of %s is stored whole or not at all", async (game) => {
    const { solution } = await startOnda(server.url);
    const { id } = await server.visitor.todaysChallenge(game);
    const attempt = await (await newGuest(server.url)).start(id);
    const cell = attempt.started.board.givens?.indexOf(".");
    const moves =
      game === "onda"
        ? [{ ...solution[0], t: 5 }, take(solution[0]), UNDO, RESTART]
        : [
            { type: "note", cells: [cell], digit: 1, kind: "centre", t: 5 },
            { type: "digit", cell, digit: 2 },
            { type: "erase", cells: [cell] },
          ];
    let stored = 0;
    const statuses = await feed(bodies({ from: "next", moves }), 200, async (bytes) => {
      const raw = Buffer.from(bytes.toString("latin1").replace('"next"', stored), "latin1");
      const reply = await attempt.guest.request("POST", `${attempt.path}/moves`, { raw });
      if (reply.status === 200) stored = reply.body.moveCount;
      return reply;
    });
    expect(statuses).toEqual(expect.arrayContaining([200, 400]));
    expect((await attempt.read()).events).toHaveLength(stored);
  });

  test("in a cursor is refused, and no other way of paging fails", async () => {
    const [guest] = [await guestWithResult(server), await guestWithResult(server)];
    const { id } = await guest.todaysChallenge();
    const { nextCursor } = await guest.leaderboard(id, { limit: 1 });
    const cursors = fc.oneof(damagedBytes(Buffer.from(nextCursor)).map(String), oddText);
    const ask = (client, path, name, text) => client.get(`${path}?${new URLSearchParams({ [name]: text })}`);
    const forged = cursors.filter((cursor) => cursor !== nextCursor && cursor !== "");
    expect(await feed(forged, 100, (text) => ask(guest, `/challenges/${id}/leaderboard`, "cursor", text))).toEqual([
      400,
    ]);

    const pages = fc.constantFrom(
      [guest, "/leaderboards/week", "cursor"],
      [guest, "/leaderboards/week", "date"],
      [guest, "/me/history", "before"],
      [guest, "/me/races", "before"],
      [guest, "/calendar", "month"],
      [new Admin(server.url), "/admin/log", "before"],
    );
    const statuses = await feed(fc.tuple(pages, oddText), 300, ([page, text]) => ask(...page, text));
    expect(statuses).toEqual(expect.arrayContaining([200, 400]));
    expect(statuses).not.toContain(404);
  });

  test.each(["lobby", "race"])("on the socket of a %s leaves it open and answering", async (phase) => {
    const { ann, bob, solution = [HINT] } = phase === "race" ? await newRace(server) : await openLobby(server.url);
    const messages = bodies(
      { type: "moves", from: 0, moves: [{ ...solution[0], t: 5 }, UNDO] },
      { type: "ready", ready: true },
      { type: "settings", game: "onda", difficulty: "easy", timeLimitMinutes: 5 },
      { type: "remove", playerId: ann.id },
    );
    const property = fc.asyncProperty(messages, fc.nat(9), async (bytes, roll) => {
      // A text frame that is not UTF-8 breaks the WebSocket protocol itself.
      ann.socket.ws.send(roll === 9 ? bytes : String(bytes));
      await ann.socket.settled();
      const errors = ann.socket.frames.splice(0).flatMap((frame) => frame.error?.code ?? []);
      expect(errors).not.toContain("internal");
      expect(errors).not.toContain("database-away");
    });
    await fc.assert(property, runs(150));
    await bob.socket.settled();
  });

  test.each(["onda", "arrow-sudoku"])("in a board of %s makes an event or is refused", async (game) => {
    const admin = new Admin(server.url);
    const event = { game, title: "Damaged", opensAt: "2040-01-01T00:00:00Z", closesAt: "2040-01-02T00:00:00Z" };
    const { board } = await admin.seed({ ...event, level: 1 });
    const requests = fc.oneof(
      bodies({ ...event, board }),
      damagedJson({ ...event, level: 1 }).map(bytesOf),
      game === "onda"
        ? damagedJson(board).map((other) => bytesOf({ ...event, board: other }))
        : damagedJson(fPuzzlesOf(board)).map((other) => bytesOf({ ...event, import: JSON.stringify(other) })),
    );
    const statuses = await feed(requests, 120, (raw) => admin.request("POST", "/admin/challenges", { raw }));
    expect(statuses).toEqual(expect.arrayContaining([201, 400, 422]));
  });

  test("in a schedule is applied or refused", async () => {
    const admin = new Admin(server.url);
    const table = [
      ["date", "game", "difficulty", "level", "seed", "title", "setter", "link"],
      ["2041-05-20", "onda", "", "1", "", '"A, ""B"""', "", ""],
      ["21/05/2041", "onda", "easy", "", "dusk", "", "Zoë", ""],
    ];
    const csvOf = (rows) =>
      Buffer.from(
        rows
          .map((row) =>
            [row]
              .flat()
              .map((cell) => (typeof cell === "string" ? cell : JSON.stringify(cell)))
              .join(","),
          )
          .join("\r\n"),
      );
    const files = fc.oneof(damagedJson(table).map(csvOf), damagedBytes(csvOf(table)));
    const headers = { "content-type": "text/csv" };
    const statuses = await feed(files, 150, (raw) => admin.request("POST", "/admin/schedule", { raw, headers }));
    expect(statuses).toEqual(expect.arrayContaining([200, 422]));
  });
});
