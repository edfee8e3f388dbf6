import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { describe, inject } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { CACHE, newCacheFolder } from "../../scripts/checkout.ts";

export type DatabaseKind = "embedded" | "postgres";

export interface TestDatabase {
  /** The setting that points a server at it. */
  env: { DATA_DIR?: string; DATABASE_URL?: string };
  drop(): Promise<void>;
}

export function hasPostgres(): boolean {
  return Boolean(inject("postgresUrl"));
}

/** For tests that are not about the database. PGlite takes seconds to start. */
export function quickestDatabase(): DatabaseKind {
  return hasPostgres() ? "postgres" : "embedded";
}

/** Declares one suite twice, once for each database. */
export function onEachDatabase(name: string, suite: (kind: DatabaseKind) => void): void {
  describe(`${name}, on PGlite`, () => suite("embedded"));
  describe.skipIf(!hasPostgres())(`${name}, on PostgreSQL`, () => suite("postgres"));
}

/** An empty database with no tables, so that the server's own migrations make them. */
export function createDatabase(kind: DatabaseKind): Promise<TestDatabase> {
  return kind === "embedded" ? createDataFolder() : createPostgresDatabase();
}

async function createPostgresDatabase(): Promise<TestDatabase> {
  const clusterUrl = inject("postgresUrl");
  if (!clusterUrl) throw new Error("This test needs PostgreSQL, and its Vitest project has found none.");
  const run = async (statement: string): Promise<void> => {
    const sql = postgres(clusterUrl, { max: 1, onnotice: () => {} });
    await sql.unsafe(statement).finally(() => sql.end());
  };
  const name = `dawnboard_test_${randomBytes(8).toString("hex")}`;
  await run(`create database ${name} template template0`);
  const url = new URL(clusterUrl);
  url.pathname = name;
  return { env: { DATABASE_URL: url.href }, drop: () => run(`drop database if exists ${name} with (force)`) };
}

async function createDataFolder(): Promise<TestDatabase> {
  const folder = await mkdtemp(join(tmpdir(), "dawnboard-data-"));
  await cp(await pgliteTemplate(), join(folder, "pglite"), { recursive: true });
  return { env: { DATA_DIR: folder }, drop: () => rm(folder, { recursive: true, force: true }) };
}

/** PGlite takes seconds to initialise a folder, so that is done once for each version and then copied. */
async function pgliteTemplate(): Promise<string> {
  const template = join(CACHE, `pglite-${manifest.dependencies["@electric-sql/pglite"]}`);
  if (existsSync(template)) return template;
  const draft = await newCacheFolder("pglite-draft");
  const { PGlite } = await import("@electric-sql/pglite");
  await (await PGlite.create(draft)).close();
  await rename(draft, template).catch(async (error) => {
    await rm(draft, { recursive: true });
    // Another worker may have got there first.
    if (!existsSync(template)) throw error;
  });
  return template;
}
