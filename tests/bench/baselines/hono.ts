// The least that Hono can do: a POST makes one prepared insert, and a GET gives bytes from memory.
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import postgres from "postgres";

const sql = postgres(process.env.DATABASE_URL ?? "", { max: Number(process.env.DATABASE_POOL_SIZE) });
await sql`create table moves (id bigserial primary key, attempt text not null, body text not null)`;

const pages: Record<string, string> = JSON.parse(process.env.PAGES ?? "{}");
const app = new Hono();
for (const [path, body] of Object.entries(pages)) {
  app.get(`/api/v1${path}`, (http) => http.body(body, 200, { "content-type": "application/json" }));
}
app.post("/api/v1/attempts/:id/moves", async (http) => {
  await sql`insert into moves (attempt, body) values (${http.req.param("id")}, ${await http.req.text()})`;
  return http.json({ status: "playing" });
});
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.log(`http://127.0.0.1:${port}`));

// A profile is written only at an orderly exit.
process.on("SIGTERM", () => process.exit());
