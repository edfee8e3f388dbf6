import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { CLOSE_CODES } from "@dawnboard/protocol";
import { expect } from "vitest";
import { ApiClient, errorOf } from "../support/api-client.ts";
import { type DatabaseKind, hasPostgres } from "../support/database.ts";
import { canStartLocalCluster } from "../support/local-cluster.ts";
import { relayForTest } from "../support/relay.ts";
import { copyFolder } from "../support/templates.ts";
import { SHORT_LIVED } from "./controls.ts";
import type { Dice } from "./dice.ts";
import { canLimitFileSize, canMountSmallDisk, refuseWrites, type SmallDisk } from "./disk.ts";
import { expectClean } from "./fleet.ts";
import type { Stage } from "./stage.ts";
import { isBusy, type Traffic } from "./traffic.ts";

/** Does the harm while people play, and undoes it. Calls `landed` at the moment when the harm takes hold. */
export type Harm = (traffic: Traffic, dice: Dice, landed: () => void) => Promise<void>;

/** In a request's body, and in the parameters of the statement that stores it. Each is answered after its commit. */
const MOVE = /type\\*":\\*"(place|digit|note|hint)/;
/** Half of the time after which a query is given up, so an answer cannot have come from waiting that out. */
const PROMPT_MS = 10_000;
const CANNOT_WRITE = /^The embedded database in .* has stopped: could not write .*\n$/;

async function killing(stage: Stage, kind: DatabaseKind): Promise<Harm> {
  const fleet = await stage.addFleet({ ...(await stage.addDatabase(kind)), ...SHORT_LIVED });
  return async (_traffic, _dice, landed) => {
    const replaced = fleet.replace(0, "SIGKILL");
    landed();
    expect((await replaced).signal).toBe("SIGKILL");
  };
}

/** A request that the server has taken up, and whose body waits for the function that this gives. */
async function beginRequest(url: string) {
  const call = request(`${url}/api/v1/players`, { method: "POST", headers: { expect: "100-continue" }, agent: false });
  const answered = once(call, "response").then(async ([reply]) => ({
    status: reply.statusCode,
    body: await json(reply),
  }));
  await Promise.race([once(call, "continue"), answered]);
  return () => {
    call.end("{}");
    return answered;
  };
}

async function rollingRestart(stage: Stage): Promise<Harm> {
  const fleet = await stage.addFleet({ ...(await stage.addDatabase("postgres")), ...SHORT_LIVED }, 2);
  return async (traffic, _dice, landed) => {
    for (const [nth, { url }] of [...fleet.servers.entries()]) {
      const finishRequest = await beginRequest(url);
      const replaced = fleet.replace(nth, "SIGTERM");
      landed();
      await traffic.until(
        "the server to stop listening",
        async () => !(await fetch(`${url}/healthz`).catch(() => null)),
      );
      const reply = await finishRequest();
      if (!isBusy(reply)) expect(reply.status).toBe(201);
      expectClean(await replaced);
    }
    expect(new Set(traffic.seen.closeCodes)).toEqual(new Set([CLOSE_CODES.restarting]));
    expect(traffic.seen.refusals).toBe(0);
  };
}

async function losingPlayersReplies(stage: Stage): Promise<Harm> {
  const fleet = await stage.addFleet(await stage.addDatabase("postgres"));
  const relay = await relayForTest(fleet.first.url);
  stage.urlFor = () => new URL(relay.url).origin;
  return async (traffic, dice, landed) => {
    const losses = dice(10, 30);
    for (let lost = 0; lost < losses; lost++) {
      await relay.loseReplyTo(MOVE);
      landed();
    }
    await traffic.until("the players to notice", () => traffic.seen.brokenCalls >= losses);
    relay.cut();
    relay.mend();
  };
}

async function losingDatabaseReplies(stage: Stage): Promise<Harm> {
  const relay = await relayForTest((await stage.addDatabase("postgres")).DATABASE_URL as string);
  await stage.addFleet({ DATABASE_URL: relay.url });
  return async (traffic, dice, landed) => {
    for (let left = dice(10, 20); left > 0; left--) {
      await relay.loseReplyTo(dice(0, 3) ? MOVE : /commit/);
      landed();
    }
    expect(traffic.seen.brokenCalls).toBe(0);
  };
}

async function stoppingPostgres(stage: Stage): Promise<Harm> {
  const cluster = await stage.addCluster();
  const { url } = (await stage.addFleet({ DATABASE_URL: cluster.url })).first;
  const statusOf = async (path) => (await fetch(url + path, { signal: AbortSignal.timeout(PROMPT_MS) })).status;
  return async (traffic, dice, landed) => {
    await cluster.halt(dice(0, 1) ? "fast" : "immediate");
    landed();
    expect(await Promise.all(["/healthz", "/readyz"].map(statusOf))).toEqual([200, 503]);
    await traffic.until("a sign-up to be told of the outage", async () => {
      const began = performance.now();
      const signUp = await new ApiClient(url).post("/players");
      expect(performance.now() - began).toBeLessThan(PROMPT_MS);
      if (isBusy(signUp)) return false;
      expect([errorOf(signUp, 503).code, signUp.headers.get("retry-after")]).toEqual(["database-away", "2"]);
      return true;
    });
    await cluster.resume();
    await traffic.until("the server to be ready", async () => (await statusOf("/readyz")) === 200);
  };
}

/** Keeps it full, since a database gives room back, until enough calls have been refused or the database is down. */
function filling(disk: SmallDisk, isDown = (): boolean => false): Harm {
  return async (traffic, dice, landed) => {
    const refusals = dice(5, 30);
    do {
      await disk.fill();
      landed();
      await traffic.pause();
    } while (traffic.seen.refusals < refusals && !isDown());
    await disk.free();
  };
}

async function fillingEmbeddedDisk(stage: Stage): Promise<Harm> {
  const disk = stage.addDisk();
  copyFolder((await stage.addDatabase("embedded")).DATA_DIR as string, disk.folder);
  const fleet = await stage.addFleet({ DATA_DIR: disk.folder });
  const isDown = (): boolean => fleet.crashes().length > 0;
  return async (traffic, ...rest) => {
    await filling(disk, isDown)(traffic, ...rest);
    // Its log may have needed a new file at the last moment.
    const { results } = traffic.seen;
    await traffic.until("a result or an exit", () => traffic.seen.results > results || isDown());
    if (isDown())
      expect(await fleet.replace(0, "SIGKILL")).toMatchObject({ code: 1, stderr: expect.stringMatching(CANNOT_WRITE) });
  };
}

async function fillingPostgresDisk(stage: Stage): Promise<Harm> {
  const disk = stage.addDisk();
  const cluster = await stage.addCluster(disk.folder);
  await stage.addFleet({ DATABASE_URL: cluster.url });
  return async (traffic, ...rest) => {
    await filling(disk)(traffic, ...rest);
    // PostgreSQL ends if it cannot write its log, and a supervisor would start it again. That fails while it runs.
    const { results } = traffic.seen;
    await traffic.until("a result", async () => {
      if (traffic.seen.results > results) return true;
      await traffic.pause(500);
      if (traffic.seen.results === results) await cluster.resume().catch(() => {});
      return false;
    });
  };
}

async function refusingWrites(stage: Stage): Promise<Harm> {
  const fleet = await stage.addFleet({ ...(await stage.addDatabase("embedded")), ...SHORT_LIVED });
  return async (_traffic, _dice, landed) => {
    refuseWrites(fleet.first.pid);
    landed();
    const { code, stderr } = await fleet.first.exited;
    expect(code).toBe(1);
    expect(stderr).toMatch(CANNOT_WRITE);
    await fleet.replace(0, "SIGKILL");
  };
}

interface Fault {
  /** Whether this machine can. */
  canStage(): boolean;
  set(stage: Stage): Promise<Harm>;
}

/** In the order in which rounds take them. */
export const FAULTS = {
  "SIGKILL on the embedded database": { canStage: () => true, set: (stage) => killing(stage, "embedded") },
  "SIGKILL on PostgreSQL": { canStage: hasPostgres, set: (stage) => killing(stage, "postgres") },
  "PostgreSQL stopped and started": { canStage: canStartLocalCluster, set: stoppingPostgres },
  "a reply lost on its way to the player": { canStage: hasPostgres, set: losingPlayersReplies },
  "a reply lost on its way from PostgreSQL": { canStage: hasPostgres, set: losingDatabaseReplies },
  "a rolling restart": { canStage: hasPostgres, set: rollingRestart },
  "a full disk under the embedded database": { canStage: canMountSmallDisk, set: fillingEmbeddedDisk },
  "a full disk under PostgreSQL": {
    canStage: () => canMountSmallDisk() && canStartLocalCluster(),
    set: fillingPostgresDisk,
  },
  "every write refused to the embedded database": { canStage: canLimitFileSize, set: refusingWrites },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
export const FAULT_NAMES = Object.keys(FAULTS) as FaultName[];
