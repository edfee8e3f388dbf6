import { expect, test } from "vitest";
import { quickestDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { movesFor } from "../support/onda-moves.ts";
import { createRoom, readRoom, sitDown } from "../support/races.ts";
import { serverForSuite } from "../support/suite-server.ts";

const app = serverForSuite(quickestDatabase(), { RATE_LIMITS: "on" });

test("forty pupils at one address join, play the daily, race and read the boards, and none is refused", async () => {
  const pupils = await Promise.all(Array.from({ length: 40 }, () => newGuest(app.url)));
  const everyone = (act) => Promise.all(pupils.map(act));
  const { id } = await app.visitor.todaysChallenge();
  await everyone(async (pupil, nth) => {
    expect((await pupil.request("PATCH", "/me", { json: { name: `Seat ${nth + 20}` } })).status).toBe(200);
    const attempt = await pupil.start(id);
    for (const [from, move] of movesFor(attempt.started.board).solution.entries()) await attempt.play(from, [move]);
  });

  const code = await createRoom(pupils[0]);
  const racers = await everyone((pupil) => readRoom(pupil, code).then(() => sitDown(pupil, code)));
  racers[0].socket.send({ type: "start" });
  app.clock.set((await racers[0].socket.room(({ phase }) => phase === "countdown")).startsAt);
  await Promise.all(
    racers.map(async ({ socket }) => socket.play(0, movesFor((await socket.next("attempt")).attempt.board).solution)),
  );
  expect((await racers[0].socket.finished()).players.filter(({ place }) => place)).toHaveLength(40);

  await everyone(async (pupil) => {
    expect(await pupil.leaderboard(id, { around: "me" })).toMatchObject({
      total: 40,
      me: { rank: expect.any(Number) },
    });
    for (const path of ["/leaderboards/week", "/ratings/onda", "/me/profile"])
      expect((await pupil.get(path)).status, path).toBe(200);
  });
});
