import { getTableName } from "drizzle-orm";
import { openDatabase } from "../../apps/server/src/platform/db/database.ts";
import * as schema from "../../apps/server/src/platform/db/schema.ts";
import { readSettings } from "../../apps/server/src/platform/settings.ts";
import { addPassword } from "./accounts.ts";
import { Admin } from "./admin.ts";
import { SECOND } from "./clock.ts";
import type { TestDatabase } from "./database.ts";
import { type Guest, newGuest } from "./guest.ts";
import { foundLeague, joinLeague, solveOnda, solveSudoku } from "./leagues.ts";
import { GIVE_UP } from "./onda-moves.ts";
import { quickMatch } from "./races.ts";
import { leaveIdleReceivers } from "./receivers.ts";
import { LOGO } from "./site.ts";
import type { SuiteServer } from "./suite-server.ts";

/** Uses every feature once, so that every table has rows. The server needs `ADMIN_TOKEN`. */
export async function liveIn(server: SuiteServer): Promise<[Guest, Guest]> {
  const [first, second] = [await newGuest(server.url, "Zoë 田中"), await newGuest(server.url, "=O'Brien")];
  await addPassword(first);
  const league = await foundLeague(first);
  const season = { name: "Été", startsOn: "2020-06-01", endsOn: "2020-08-31", games: ["onda"], bestDays: 5 };
  await first.post(`/leagues/${league.id}/seasons`, season);
  await joinLeague(second, league.code);
  await solveOnda(first, server.clock);
  await solveOnda(second, server.clock, { mistakes: 1 });
  await solveSudoku(second, server.clock);

  await first.post("/duels", { game: "onda", difficulty: "easy" });

  const admin = new Admin(server.url);
  const title = 'Tab\\t "quoted" 🌊';
  await admin.post("/admin/days/onda/2999-01-01/reroll");
  await admin.seed({ game: "onda", date: "2031-03-14", level: Number.MAX_SAFE_INTEGER, title });
  await admin.request("PUT", `/admin/organisers/${first.player.id}`);
  await first.post("/admin/previews", { game: "onda", level: 1 });
  await admin.request("PATCH", "/admin/site", { json: { dailyGames: ["onda"] } });
  const { attempt } = (await second.get(`/challenges/${(await second.todaysChallenge()).id}/attempts/mine`)).body as {
    attempt: { id: string };
  };
  await admin.post("/admin/decisions", { attemptIds: [attempt.id], verdict: "disqualify", reason: "For the record" });

  await leaveIdleReceivers(admin, first);
  await admin.request("PATCH", "/admin/site", { json: { name: "Café <Club>", colour: "#1a6b54" } });
  await admin.request("POST", "/admin/site/logo", { raw: LOGO });
  await admin.post("/admin/invitations", { uses: 3 });
  await admin.request("DELETE", `/admin/members/${(await newGuest(server.url)).player.id}`);

  const { ann, bob, solution } = await quickMatch(server, first, second);
  server.clock.advance(5 * SECOND);
  await ann.socket.play(0, solution);
  await bob.socket.play(0, [GIVE_UP]);
  await ann.socket.room((room) => room.phase === "finished");
  await first.post("/pacer-races", {});
  await server.jobs.packLogs();
  return [first, second];
}

/** The one row that it would take a provider and a browser to make. Call it once the server has stopped. */
export async function linkIdentity({ env }: TestDatabase, { player }: Guest): Promise<void> {
  const { db, close } = await openDatabase(readSettings(env));
  await db
    .insert(schema.identities)
    .values({ issuer: "https://id.example", subject: "7", playerId: player.id, linkedAt: 0 });
  await close();
}

/** Every row of every table in the schema, read without the backup's own code. */
export async function contentsOf({ env }: TestDatabase): Promise<Record<string, string[]>> {
  const { db, close } = await openDatabase(readSettings(env));
  const contents: Record<string, string[]> = {};
  for (const table of Object.values(schema)) {
    contents[getTableName(table)] = (await db.select().from(table)).map((row) => JSON.stringify(row)).sort();
  }
  await close();
  return contents;
}
