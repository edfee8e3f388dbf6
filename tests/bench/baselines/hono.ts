// The least that Hono can do: a POST inserts a row, and a GET gives bytes from memory.
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import postgres from "postgres";
import { inGroups } from "../../../apps/server/src/platform/db/db.ts";

const sql = postgres(process.env.DATABASE_URL ?? "", { max: Number(process.env.DATABASE_POOL_SIZE) });
await sql`create table moves (id bigserial primary key, attempt text not null, body text not null)`;

// Rows that come together share a prepared statement and a commit, exactly as Dawnboard's moves do.
const insert = inGroups(async (rows: { attempt: string; body: string }[]) => {
  await sql`
    insert into moves (attempt, body)
    select * from json_to_recordset(${JSON.stringify(rows)}::text::json) as sent(attempt text, body text)`;
  return rows;
});

const pages: Record<string, string> = JSON.parse(process.env.PAGES ?? "{}");
const app = new Hono();
for (const [path, body] of Object.entries(pages)) {
  app.get(`/api/v1${path}`, (http) => http.body(body, 200, { "content-type": "application/json" }));
}
app.post("/api/v1/attempts/:id/moves", async (http) => {
  await insert({ attempt: http.req.param("id"), body: await http.req.text() });
  return http.json({ status: "playing" });
});
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.log(`http://127.0.0.1:${port}`));

// A profile is written only at an orderly exit.
process.on("SIGTERM", () => process.exit());
