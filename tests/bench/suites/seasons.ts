import type { League, Season, SeasonTable } from "@dawnboard/protocol";
import { drizzle } from "drizzle-orm/postgres-js";
import { pino } from "pino";
import { addDays } from "../../../apps/server/src/challenges/days.ts";
import { Ranker } from "../../../apps/server/src/leaderboards/ranker.ts";
import { readSettings } from "../../../apps/server/src/platform/settings.ts";
import { startServer } from "../../../apps/server/src/server.ts";
import { DAY, HOUR, TestClock } from "../../support/clock.ts";
import { TEST_ENV } from "../../support/settings.ts";
import { median, printTable } from "../figures.ts";
import { type Side, withBench } from "../harness/bench.ts";
import { Line } from "../harness/line.ts";
import { dailyOf, seedPlayers, tokenOf } from "../http/players.ts";

const [MEMBERS, DAYS, SAMPLES, FEW] = [200, 366, 200, 15];

/** Everyone solves both dailies on every earlier day. Only their leaderboards are written, which is all that is read. */
async function seedYear({ sql }: Side): Promise<void> {
  await sql`
    with made as (
      insert into challenges (game, kind, date, difficulty, board, solution, opens_at, closes_at, final_at)
      select game, kind, date - n, difficulty, board, solution, opens_at - n * interval '24 hours',
        closes_at - n * interval '24 hours', final_at - n * interval '24 hours'
      from challenges, generate_series(1, ${DAYS - 1}) n returning id),
    lines as (
      insert into standings (board, player_id, solves, score, hints, duration_ms, mistakes, finished_after_ms)
      select made.id, p.id, 1, 500 + random() * 500, 0, 10000 + random() * 500000, 0, random() * 86400000
      from made, players p returning *)
    insert into standings (board, player_id, solves, score, hints, duration_ms, mistakes, finished_after_ms)
    select 'all-time//', player_id, sum(solves), sum(score), 0, sum(duration_ms), 0, sum(finished_after_ms)
    from lines group by player_id`;
  await sql`insert into signposts (board, key, size) select board, '', count(*) from standings group by board`;
}

/** Results as a finishing move leaves them, for the players numbered `from` to `to`: stored, and waiting to be ranked. */
async function solve({ sql }: Side, challengeId: string, from: number, to: number): Promise<void> {
  await sql`
    with made as (
      insert into attempts (challenge_id, player_id, started_at, ended_at, status, move_count, snapshot)
      select c.id, p.id, c.opens_at, greatest(now(), c.opens_at), 'solved', 0, '{}' from challenges c, players p
      where c.id = ${challengeId} and p.name::int between ${from} and ${to}
      returning *)
    insert into results (attempt_id, challenge_id, player_id, score, duration_ms, mistakes, hints, finished_at, standing)
    select id, challenge_id, player_id, 500 + random() * 500, 10000 + random() * 500000, 0, 0, ended_at, 'ranked' from made`;
}

async function measure(side: Side): Promise<void> {
  const { sql } = side;
  const [onda, sudoku] = [await dailyOf(side, "onda"), await dailyOf(side, "arrow-sudoku")];
  await seedPlayers(side, MEMBERS);
  await seedYear(side);
  await solve(side, onda.id, 0, MEMBERS);
  const ranker = new Ranker(drizzle({ client: sql, casing: "snake_case" }));
  await ranker.drain();

  let line = await Line.open(side.url);
  const post = <Reply>(path: string, body: object): Promise<Reply> =>
    line.read<Reply>({ path, token: tokenOf(0), json: JSON.stringify(body) });
  const league = await post<League>("/leagues", { name: "Everyone" });
  const { id } = await post<Season>(`/leagues/${league.id}/seasons`, {
    name: "A year",
    startsOn: addDays(league.today, 1 - DAYS),
    endsOn: league.today,
    games: [onda.game, sudoku.game],
    bestDays: 300,
  });
  line.close();
  await sql`
    insert into league_members (league_id, player_id, seniority, joined_at)
    select ${league.id}, id, name::int + 1, now() from players where name <> '0'`;
  await sql`vacuum analyze`;
  line = await Line.open(side.url);
  const table = `/leagues/${league.id}/seasons/${id}`;
  // Another day's each time, since one that is read this often would be answered from memory.
  const days = await sql`select id from challenges where date < ${league.today}`;
  let pagesRead = 0;
  const nextPage = (): string => `/challenges/${days[pagesRead++ % days.length]?.id}/leaderboard`;

  /** The two take turns, and `before` runs ahead of each. */
  const compare = async (name: string, samples: number, before?: (nth: number) => Promise<unknown>) => {
    const times: number[][] = [[], []];
    for (let nth = 0; nth < 2 * samples; nth++) {
      await before?.(nth);
      const start = performance.now();
      await line.call({ path: nth % 2 === 0 ? nextPage() : table, token: tokenOf(nth % MEMBERS) });
      times[nth % 2]?.push(performance.now() - start);
    }
    const [page = 0, season = 0] = times.map(median);
    return { When: name, Season: season.toFixed(2), Leaderboard: page.toFixed(2), Ratio: (season / page).toFixed(2) };
  };
  await compare("Warming up", SAMPLES);
  const rows = [
    await compare("A new result before every read", MEMBERS / 2, (nth) => solve(side, sudoku.id, nth, nth)),
    await compare("Nothing new, and everyone has played", SAMPLES),
    await compare(
      "First read after a change to the past",
      5,
      (nth) => sql`update seasons set best_days = ${301 + nth}`,
    ),
    await compare("First read after a member joins", FEW, async (nth) => {
      const [left] = await sql`delete from league_members where seniority = ${MEMBERS - nth} returning *`;
      await line.call({ path: table, token: tokenOf(0) });
      await sql`insert into league_members ${sql(left as object)}`;
    }),
  ];
  const expectWholeTable = async (): Promise<void> => {
    const { entries } = await line.read<SeasonTable>({ path: table, token: tokenOf(0) });
    line.close();
    const daysPlayed = entries.reduce((total, entry) => total + entry.daysPlayed, 0);
    if (daysPlayed !== MEMBERS * DAYS) throw new Error(`The table holds ${daysPlayed} days of play.`);
  };
  await expectWholeTable();

  // Days must pass, so this row has a server in this process, with a clock that can be moved.
  const clock = new TestClock(Date.parse(league.today) + 12 * HOUR);
  const settings = readSettings({ ...TEST_ENV, DATABASE_URL: side.databaseUrl });
  const server = await startServer({ settings, clock, logger: pino({ level: "warn" }) });
  try {
    await sql`update seasons set starts_on = starts_on + ${FEW}::int, ends_on = ends_on + ${FEW}::int`;
    line = await Line.open(server.url);
    await compare("Warming up", SAMPLES);
    rows.push(
      await compare("First read after a day becomes final", FEW, async (nth) => {
        if (nth % 2 === 1) return;
        clock.advance(DAY);
        for (const { game } of [onda, sudoku]) {
          await solve(side, (await dailyOf({ ...side, url: server.url }, game)).id, 0, MEMBERS);
        }
        await ranker.drain();
      }),
    );
    await expectWholeTable();
  } finally {
    await server.stop();
  }
  printTable(`Median ms for ${MEMBERS} members, ${DAYS} days and two games. Target: a ratio of at most 5.`, rows);
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    console.log(await bench.conditions("One request at a time"));
    await bench.dawnboard(measure);
  });
}
