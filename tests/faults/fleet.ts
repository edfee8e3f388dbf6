import { expect } from "vitest";
import { type Exit, startServerProcess } from "../support/cli.ts";
import { ADMIN_TOKEN, type Env } from "../support/settings.ts";

type Server = Awaited<ReturnType<typeof startServerProcess>>;

/** The server processes on one database. */
export class Fleet {
  private constructor(
    private readonly env: Env,
    readonly servers: Server[],
  ) {}

  static async start(databaseEnv: Env, size = 1): Promise<Fleet> {
    const env = { ...databaseEnv, ADMIN_TOKEN };
    return new Fleet(env, await Promise.all(Array.from({ length: size }, () => startServerProcess(env))));
  }

  get first(): Server {
    return this.servers[0] as Server;
  }

  /** As a balancer would spread calls, but with no idea of which servers are up. */
  urlFor = (turn: number): string => (this.servers[turn % this.servers.length] as Server).url;

  async replace(nth: number, signal: NodeJS.Signals): Promise<Exit> {
    const exit = await (this.servers[nth] as Server).kill(signal);
    this.servers[nth] = await startServerProcess(this.env);
    return exit;
  }

  /** Shows too that none has crashed, or logged a failure that it did not expect. */
  async stop(): Promise<void> {
    for (const exit of await Promise.all(this.servers.map((server) => server.kill("SIGTERM")))) expectClean(exit);
  }
}

export function expectClean({ code, stdout, stderr }: Exit): void {
  const failures = stdout.split("\n").filter((line) => line.includes('"msg":"failure"'));
  expect({ code, stderr, failures }).toEqual({ code: 0, stderr: "", failures: [] });
}
