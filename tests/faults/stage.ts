import { createMigratedDatabase, type DatabaseKind } from "../support/database.ts";
import { type LocalCluster, startLocalCluster } from "../support/local-cluster.ts";
import type { Env } from "../support/settings.ts";
import { type SmallDisk, smallDisk } from "./disk.ts";
import { Fleet } from "./fleet.ts";

/** The database and the servers on which one fault's rounds are played in turn, so that their data piles up. */
export class Stage {
  fleet!: Fleet;
  /** Where players call. */
  urlFor = (turn: number): string => this.fleet.urlFor(turn);
  /** The event of the round before, which no later fault may change. */
  earlier: { eventId: string; archive: string } | undefined;
  private disk: SmallDisk | undefined;
  private readonly closers: (() => unknown)[] = [];

  constructor(private roundsLeft: number) {}

  /** Counts a round as played, and gives whether the stage will see another. */
  endRound(): boolean {
    this.roundsLeft = this.disk?.hasRoom() === false ? 0 : this.roundsLeft - 1;
    return this.isKept;
  }

  get isKept(): boolean {
    return this.roundsLeft > 0;
  }

  async addDatabase(kind: DatabaseKind): Promise<Env> {
    const { env, drop } = await createMigratedDatabase(kind);
    this.closers.push(drop);
    return env;
  }

  async addCluster(parent?: string): Promise<LocalCluster> {
    const cluster = await startLocalCluster({ parent });
    if (!cluster) throw new Error("PostgreSQL is not installed.");
    this.closers.push(cluster.stop);
    return cluster;
  }

  addDisk(): SmallDisk {
    const disk = smallDisk();
    this.closers.push(disk.unmount);
    this.disk = disk;
    return disk;
  }

  async addFleet(env: Env, size = 1): Promise<Fleet> {
    this.fleet = new Fleet(env);
    this.closers.push(() => this.fleet.discard());
    await this.fleet.start(size);
    return this.fleet;
  }

  async discard(): Promise<void> {
    for (const close of this.closers.splice(0).reverse()) await close();
  }
}
