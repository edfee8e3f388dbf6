import { API } from "@dawnboard/protocol";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { z } from "zod";
import { type Clock, isoTime } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { within } from "../platform/errors.ts";
import { ApiError } from "../platform/http/api-error.ts";
import { credentialOf } from "../platform/http/credentials.ts";
import { adminOr, type Guards } from "../platform/http/guards.ts";
import { type Access, ANYONE, type Route, route } from "../platform/http/route.ts";
import { hashToken } from "../platform/secrets.ts";
import { pingDatabase } from "./queries.ts";

const Healthy = z.object({ status: z.literal("ok") });
const HEALTH = { method: "get", path: "/healthz", summary: "Answers while the process lives", reply: Healthy } as const;
const READINESS = { ...HEALTH, path: "/readyz", summary: "Answers 200 only while the database does" } as const;

export function healthRoutes(db: Db, ping = (): Promise<void> => pingDatabase(db)): Route[] {
  return [
    route(HEALTH, {
      access: ANYONE,
      handle: () => ({ status: "ok" as const }),
    }),
    route(READINESS, {
      access: ANYONE,
      handle: async () => {
        await ping().catch(() => {
          throw new ApiError("database-away", "The database does not answer.", { retryAfterSeconds: 2 });
        });
        return { status: "ok" as const };
      },
    }),
  ];
}

export function timeRoute(clock: Clock): Route {
  return route(API.getTime, {
    access: ANYONE,
    handle: () => ({ now: isoTime(clock.now()) }),
  });
}

const SECONDS = [0.002, 0.01, 0.05, 0.25, 1, 5];
const GAUGE_PATIENCE_MS = 500;
const METRICS = {
  method: "get",
  path: "/metrics",
  summary: "Prometheus metrics",
  reply: { contentType: Registry.PROMETHEUS_CONTENT_TYPE },
} as const;

/** One instance's figures, for Prometheus. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: "dawnboard_request_seconds",
    help: "How long API requests took.",
    labelNames: ["route", "status"],
    buckets: SECONDS,
    registers: [this.registry],
  });
  private hasProcessMetrics = false;
  private adminHash: string | null = null;

  constructor(private readonly readAdminHash: () => Promise<string | null>) {}

  /** Kept in memory, since metrics are wanted most while the database is away. It never fails. */
  async learnAdminToken(): Promise<void> {
    this.adminHash = await this.readAdminHash().catch(() => this.adminHash);
  }

  /** Labelled by the route's pattern, so the number of series is bounded. */
  countRequest({ method, path }: Route, status: number, ms: number): void {
    this.requests.observe({ route: `${method} ${path}`, status }, ms / 1000);
  }

  /** `read` is asked at each scrape. If it fails or is slow, the figure is NaN and the others still go out. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: async () => gauge.set(await within(GAUGE_PATIENCE_MS, Promise.resolve(read())).catch(() => Number.NaN)),
    });
  }

  route(metricsToken: string | undefined, guards: Guards): Route {
    return route(METRICS, {
      access: adminOr(metricsToken, this.adminAccess(guards)),
      handle: async () => {
        void this.learnAdminToken();
        // These watch the event loop and the garbage collector for good, so only a server that is scraped pays.
        if (!this.hasProcessMetrics) collectDefaultMetrics({ register: this.registry });
        this.hasProcessMetrics = true;
        return { pieces: [await this.registry.metrics()] };
      },
    });
  }

  /** The admin's own guard asks the database, so it gets only the tokens that are not the remembered one. */
  private adminAccess({ adminToken, limits, peers }: Guards): Access<null> {
    return {
      token: "admin",
      identify: async (request) => {
        const credential = credentialOf(request);
        if (credential?.via !== "bearer") return adminToken.identify(request);
        const address = peers.addressOf(request);
        await limits.spend("adminGuesses", address);
        try {
          if (hashToken(credential.token) !== this.adminHash) await adminToken.identify(request);
        } catch (error) {
          // The guard counts a wrong guess itself, unless the database is away.
          if (error instanceof ApiError) await limits.refund("adminGuesses", address);
          throw error;
        }
        await limits.refund("adminGuesses", address);
        return null;
      },
    };
  }
}
