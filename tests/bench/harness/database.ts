import { randomBytes } from "node:crypto";
import postgres from "postgres";
import { type Cluster, startLocalCluster } from "../../support/local-cluster.ts";

export interface BenchDatabase {
  url: string;
  /** For a benchmark's own checks. */
  sql: postgres.Sql;
  drop(): Promise<void>;
}

export function connect(url: string): postgres.Sql {
  return postgres(url, { max: 1, onnotice: () => {} });
}

export async function openCluster(): Promise<Cluster> {
  const { BENCH_DATABASE_URL: url, BENCH_FSYNC } = process.env;
  if (url) return { url, source: "BENCH_DATABASE_URL", stop: async () => {} };
  const cluster = await startLocalCluster({ fsync: BENCH_FSYNC !== "off" });
  if (!cluster) throw new Error("This benchmark needs PostgreSQL. Install it, or set BENCH_DATABASE_URL.");
  return cluster;
}

/** As the server reports them, since a given one may be set up in any way. */
export async function describeCluster(admin: postgres.Sql): Promise<string> {
  const [row] = await admin`
    select split_part(current_setting('server_version'), ' ', 1) as version,
      current_setting('fsync') as fsync, current_setting('synchronous_commit') as commit`;
  return `PostgreSQL ${row?.version}, fsync ${row?.fsync}, synchronous_commit ${row?.commit}`;
}

export async function createDatabase(admin: postgres.Sql, clusterUrl: string): Promise<BenchDatabase> {
  const name = `dawnboard_bench_${randomBytes(8).toString("hex")}`;
  await admin`create database ${admin(name)} template template0`;
  const url = new URL(clusterUrl);
  url.pathname = name;
  const sql = connect(url.href);
  const drop = async (): Promise<void> => {
    await sql.end();
    await admin`drop database ${admin(name)} with (force)`;
  };
  return { url: url.href, sql, drop };
}
