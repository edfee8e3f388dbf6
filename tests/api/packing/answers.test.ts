import { randomUUID } from "node:crypto";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { Admin } from "../../support/admin.ts";
import { DAY, SECOND } from "../../support/clock.ts";
import { createMigratedDatabase, hasPostgres } from "../../support/database.ts";
import { makeDuel, solveIn } from "../../support/duels.ts";
import { solveSudoku } from "../../support/leagues.ts";
import { GIVE_UP, HINT, startOnda, UNDO } from "../../support/onda-moves.ts";
import { newRace } from "../../support/races.ts";
import { ADMIN_TOKEN } from "../../support/settings.ts";
import { serverForTest } from "../../support/suite-server.ts";

async function site() {
  const database = await createMigratedDatabase("postgres");
  onTestFinished(database.drop);
  const sql = postgres(database.env.DATABASE_URL, { max: 1 });
  onTestFinished(() => sql.end());
  const server = await serverForTest({ database, env: { ADMIN_TOKEN } });
  const another = () => serverForTest({ database, env: { ADMIN_TOKEN }, clock: server.clock });
  const looseIds = async () => (await sql`select distinct attempt_id from move_batches`).map((row) => row.attempt_id);
  /** The heartbeat of an earlier release, as that writes it. */
  const beatAsEarlier = (at) =>
    sql`insert into instances (id, up_since, seen_at) values (${randomUUID()}, ${new Date(at)}, ${new Date(at)})`;
  return { server, another, sql, looseIds, beatAsEarlier };
}

async function playSingly(attempt, clock, moves, first = 0) {
  for (const [nth, move] of moves.entries()) {
    clock.advance(1234 * (nth + 1));
    await attempt.play(first + nth, [move]);
  }
}

describe.skipIf(!hasPostgres())("a server that packs logs", () => {
  test("waits for an earlier release to stop, and then answers byte for byte as before", async () => {
    const { server, another, sql, looseIds, beatAsEarlier } = await site();
    const { url, clock } = server;
    const final = clock.now() + 8 * DAY;
    await beatAsEarlier(final);

    const { attempt, solution, regrets } = await startOnda(url);
    const { guest, started } = attempt;
    const moves = [...regrets(2), ...solution];
    await playSingly(attempt, clock, moves);
    await solveSudoku(guest, clock);
    const sudoku = await guest.todaysChallenge("arrow-sudoku");
    const { attempt: late } = await startOnda(url);
    await playSingly(late, clock, [HINT]);
    const duel = await makeDuel(guest);
    await solveIn(guest, duel.id, clock, 9000);
    await solveIn(late.guest, duel.id, clock, 12_000);
    const race = await newRace(server);
    clock.advance(5 * SECOND);
    await race.bob.socket.play(0, [race.wrong(), UNDO, race.solution[0], GIVE_UP]);
    await race.ann.socket.play(0, race.solution);
    await race.ann.socket.finished();
    clock.set(final);
    await late.play(1, [GIVE_UP]);

    const day = `/challenges/${started.challengeId}`;
    const paths = [
      ...[
        attempt.path,
        `${attempt.path}/review`,
        "/me/export",
        "/me/progress?game=arrow-sudoku",
        "/me/stalls?game=arrow-sudoku",
      ],
      ...["attempts/mine", "archive", "pace", `pictures/${guest.player.id}`].map((end) => `${day}/${end}`),
      ...[guest, late.guest].map(({ player }) => `${day}/replays/${player.id}`),
      ...[`/challenges/${sudoku.id}/archive`, `/challenges/${duel.id}/archive`, `/challenges/${duel.id}/rivals`],
      ...[`/races/${race.code}/replays/${race.bob.id}`, `/races/${race.code}`],
    ];
    const batches = [
      [0, moves],
      [2, moves.slice(2, 4)],
      [1, [UNDO]],
      [moves.length, [UNDO]],
      [moves.length, [HINT]],
    ];
    const answersOf = async ({ url }) => {
      const replies = [await new Admin(url).get(`/admin/attempts/${started.id}/replay`)];
      for (const path of paths) replies.push(await guest.at(url).get(path));
      for (const [from, moves] of batches)
        replies.push(await guest.at(url).post(`${attempt.path}/moves`, { from, moves }));
      // The racers' sockets lapse at some point, since the clock has jumped.
      return replies.map(({ status, text }) => ({
        status,
        text: text.replaceAll(url, "").replace(/"(connected|version)":\w+/g, ""),
      }));
    };

    await server.jobs.packLogs();
    expect(await looseIds()).toHaveLength(7);
    const before = await answersOf(server);
    expect(before.map(({ status }) => status)).toEqual([...Array(paths.length + 3).fill(200), 409, 422, 422]);

    await sql`update instances set seen_at = seen_at - interval '10 s' where not reads_packed_logs`;
    await server.jobs.packLogs();
    expect(await looseIds()).toEqual([]);
    // One that has nothing in its memory.
    expect(await answersOf(await another())).toEqual(before);

    expect((await guest.request("DELETE", "/me")).status).toBe(204);
    expect(await sql`select from packed_logs`).toHaveLength(4);
  });

  test("packs a race as soon as it is over, and a game on a final challenge only once it ends", async () => {
    const { server, looseIds } = await site();
    const { attempt, solution, regrets } = await startOnda(server.url);
    await playSingly(attempt, server.clock, regrets(5));
    const race = await newRace(server);
    await race.ann.socket.play(0, [GIVE_UP]);
    await server.jobs.packLogs();
    expect(await looseIds()).toHaveLength(2);
    await race.bob.socket.play(0, [GIVE_UP]);
    await race.ann.socket.finished();
    await server.jobs.packLogs();
    expect(await looseIds()).toEqual([attempt.started.id]);

    server.clock.advance(30 * DAY);
    await server.jobs.packLogs();
    // Deeper than the snapshot goes.
    const { result } = await attempt.play(10, [...Array(10).fill(UNDO), ...solution]);
    expect(result).toMatchObject({ mistakes: 5, standing: "unranked" });
    await server.jobs.packLogs();
    expect(await looseIds()).toEqual([]);
    expect((await attempt.read()).events).toHaveLength(20 + solution.length);
  });
});
