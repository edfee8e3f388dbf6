import { expect } from "vitest";
import { type Exit, startServerProcess } from "../support/cli.ts";
import { ADMIN_TOKEN, type Env } from "../support/settings.ts";
import { Controls } from "./controls.ts";

type Server = Awaited<ReturnType<typeof startServerProcess>>;

const FAILURE = /^.*"msg":"(failure|a log cannot be packed).*$/m;

/** The server processes on one database. */
export class Fleet {
  readonly controls = new Controls();
  readonly servers: Server[] = [];
  /** Failures that any of them has logged, the dead included. */
  readonly failures: string[] = [];
  /** What those that are still in the fleet said as they ended. */
  private readonly exits = new Map<Server, Exit>();

  constructor(private readonly env: Env) {}

  async start(size: number): Promise<void> {
    await Promise.all(Array.from({ length: size }, (_, nth) => this.launch(nth)));
  }

  get first(): Server {
    return this.servers[0] as Server;
  }

  /** As a balancer would spread calls, but with no idea of which servers are up. */
  urlFor = (turn: number): string => (this.servers[turn % this.servers.length] as Server).url;

  async replace(nth: number, signal: NodeJS.Signals): Promise<Exit> {
    const old = this.servers[nth] as Server;
    const exit = await old.kill(signal);
    await this.launch(nth);
    this.exits.delete(old);
    return exit;
  }

  /** None has crashed, or logged a failure that it did not expect. */
  expectWell(): void {
    expect({ crashes: this.crashes(), failures: this.failures }).toEqual({ crashes: [], failures: [] });
  }

  crashes(): string[] {
    return [...this.exits.values()].map(({ code, signal, stderr }) => `${code ?? signal}: ${stderr}`);
  }

  async stop(): Promise<void> {
    for (const exit of await Promise.all(this.servers.map((server) => server.kill("SIGTERM")))) expectClean(exit);
  }

  async discard(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.kill("SIGKILL")));
    this.controls.remove();
  }

  private async launch(nth: number): Promise<void> {
    const server = await startServerProcess({
      ...this.env,
      ...this.controls.env,
      ADMIN_TOKEN,
      LOG_LEVEL: "warn",
    });
    this.servers[nth] = server;
    void server.exited.then((exit) => this.exits.set(server, exit));
    server.printed(FAILURE).then(
      ([line]) => this.failures.push(line),
      () => {},
    );
  }
}

export function expectClean({ code, stdout, stderr }: Exit): void {
  const failures = stdout.split("\n").filter((line) => FAILURE.test(line));
  expect({ code, stderr, failures }).toEqual({ code: 0, stderr: "", failures: [] });
}
