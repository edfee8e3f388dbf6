import { expect, test } from "vitest";
import { guestWithResult } from "../../support/accounts.ts";
import { errorOf } from "../../support/api-client.ts";
import { DAY } from "../../support/clock.ts";
import { onEachDatabase } from "../../support/database.ts";
import { serverForSuite } from "../../support/suite-server.ts";

onEachDatabase("a player's own data", (database) => {
  const app = serverForSuite(database);

  test("the export has every attempt, over several pages, and nothing of anyone else", async () => {
    const [guest, other] = [await guestWithResult(app), await guestWithResult(app)];
    const { id } = await guest.todaysChallenge();
    await guest.leaderboard(id);
    await guest.post("/races", { game: "onda", difficulty: "easy" });
    await guest.post("/leagues", { name: "Early birds" });
    const days = 26;
    for (let day = 0; day < days; day++) {
      app.clock.set(app.clock.now() + DAY);
      await guest.start();
    }
    const { text, headers } = await guest.get("/me/export");
    const lines = text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    const ofType = (wanted) => lines.filter(({ type }) => type === wanted);
    expect(headers.get("content-disposition")).toMatch(/^attachment/);
    expect(ofType("player")).toMatchObject([{ ...guest.player, hasPassword: false }]);
    expect(ofType("device")).toHaveLength(1);
    expect(ofType("race")).toMatchObject([{ isHost: true }]);
    expect(ofType("league")).toMatchObject([{ name: "Early birds" }]);
    expect(ofType("standing")).toContainEqual(expect.objectContaining({ score: 1000, durationMs: 10_000 }));
    expect(ofType("attempt")).toHaveLength(days + 1);
    const solved = ofType("attempt").find(({ challengeId }) => challengeId === id);
    const { events, result, startedAt } = (await guest.get(`/attempts/${solved.id}`)).body as Record<string, unknown>;
    expect(solved).toMatchObject({ result, startedAt, batches: [{ events }] });
    expect(text).not.toContain(other.player.id);
    expect(text).not.toMatch(/hash|solution/i);
  });

  test("when the leader deletes their account, the next player is first at once", async () => {
    const [leader, second] = [await guestWithResult(app, 10_000), await guestWithResult(app, 11_000)];
    const { id } = await second.todaysChallenge();
    expect((await second.leaderboard(id)).me?.rank).toBe(2);
    await leader.request("DELETE", "/me");
    expect(await app.visitor.leaderboard(id)).toMatchObject({
      total: 1,
      entries: [{ rank: 1, player: second.player }],
    });
  });

  test("an obscene name is refused with the cause", async () => {
    const { code, message } = errorOf(await app.visitor.post("/players", { name: "sh1thead" }), 400);
    expect(code).toBe("obscene-name");
    expect(message).toMatch(/obscenity/);
  });
});
