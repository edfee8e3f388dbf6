import { isIP } from "node:net";
import { fileURLToPath } from "node:url";
import { IANAZone } from "luxon";
import { z } from "zod";
import { StartupError } from "./errors.ts";

interface Subnet {
  address: string;
  prefix: number;
}

export interface OidcSettings {
  issuer: string;
  clientId: string;
  /** None for a public client. */
  clientSecret: string | undefined;
  /** In lower case. `*` stands for anyone. */
  allowedDomains: string[];
}

export interface DatabaseLimits {
  /** How long `/readyz` waits for PostgreSQL. */
  readyMs: number;
  /** The silence after which it is taken to hang. */
  hungMs: number;
  /** How long the start waits for each trial of a pooler. */
  trialMs: number;
  /** Statements and transactions that may run or wait for a connection at once. */
  mostUnderWay: number;
}

export interface Settings {
  port: number;
  host: string;
  databaseUrl: string | undefined;
  /** The same database, where `databaseUrl` leads through a pooler that cannot listen. */
  databaseListenUrl: string | undefined;
  databasePoolSize: number;
  /** No variable sets these. Tests shorten them. */
  databaseLimits?: Partial<DatabaseLimits>;
  dataDir: string;
  adminToken: string | undefined;
  metricsToken: string | undefined;
  seedSecret: string | undefined;
  timeZone: string | undefined;
  /** An origin, with no slash after it. */
  publicUrl: string | undefined;
  /** Other origins whose pages may call the API, written as browsers send them, or `*` for any. */
  corsOrigins: string[];
  /** Push services besides the browsers' own. */
  pushHosts: string[];
  /** Where short links are looked up, with no slash after it. Null if they are not. */
  sudokuPadUrl: string | null;
  minMsPerMove: number;
  rateLimits: boolean;
  /** How long a newcomer may wait for their turn under overload. */
  busyAfterMs: number;
  trustedProxies: Subnet[];
  logLevel: string;
  oidc: OidcSettings | undefined;
}

/** Their values are never echoed in an error. */
const SECRET_VARIABLES = [
  "DATABASE_URL",
  "DATABASE_LISTEN_URL",
  "ADMIN_TOKEN",
  "METRICS_TOKEN",
  "SEED_SECRET",
  "OIDC_CLIENT_SECRET",
];
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const isInRange = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z.string().refine(isInRange, `must be a whole number from ${min} to ${max}`).transform(Number);
}

function parseSubnet(text: string): Subnet | null {
  const [, address = "", prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(text.trim()) ?? [];
  const bits = isIP(address) === 6 ? 128 : 32;
  return isIP(address) && Number(prefix ?? bits) <= bits ? { address, prefix: Number(prefix ?? bits) } : null;
}

function isOrigin(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const url = new URL(text);
  return /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

/** A wildcard inside a name would pass for an address, and then match no page. */
function isCorsOrigin(text: string): boolean {
  return isOrigin(text) && !text.includes("*");
}

/**
 * A bare / or ? ends the host early, and the password is then taken for a host, a port or a database, which errors
 * name. The @ that should have ended it comes too late, where only a name or a parameter may hold one.
 */
function keepsPasswordApart(url: string): boolean {
  const [, authority = "", rest = ""] = /^\w+:\/\/([^/?]*)(.*)$/s.exec(url) ?? [];
  const hosts = authority.slice(authority.lastIndexOf("@") + 1).split(",");
  // After a user's part that has ended, a last piece of the path is the database's name, @ and all.
  const unnamed = authority.includes("@") || !authority.includes(":") ? rest.replace(/^\/[^/?]*(?=\?|$)/, "") : rest;
  const unexplained = unnamed.replace(/[?&](user|password|dbname|host|options|application_name|ssl\w+)=[^&]*/g, "");
  return !unexplained.includes("@") && !hosts.some((host) => /^[^:[]*:\d*[^\d]/.test(host) && !isIP(host));
}

function isIssuer(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === "https:" || (protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname));
}

/** In the form in which it arrives: a header loses the spaces around it, and an accent can be typed in two ways. */
const Token = z
  .string()
  .trim()
  .min(16, "must have at least 16 characters")
  .regex(/^\P{Cc}*$/u, "must hold no line break or other control character")
  .normalize();

const DatabaseUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host:5432/database")
  .refine(keepsPasswordApart, "must end user:password with @host, and write any other / ? or @ as %2F, %3F or %40");

const Variables = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  DATABASE_URL: DatabaseUrl.optional(),
  DATABASE_LISTEN_URL: DatabaseUrl.optional(),
  DATABASE_POOL_SIZE: wholeNumber(1, 1000).default(10),
  DATA_DIR: z.string().default("./data"),
  ADMIN_TOKEN: Token.optional(),
  METRICS_TOKEN: Token.optional(),
  SEED_SECRET: z.string().optional(),
  TIME_ZONE: z.string().refine(IANAZone.isValidZone, "must be an IANA zone such as Europe/Paris").optional(),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, "must be an http or https address with no path, such as https://puzzles.example.org")
    .transform((text) => new URL(text).origin)
    .optional(),
  CORS_ORIGINS: z
    .string()
    .transform((text) => text.split(",").map((origin) => origin.trim()))
    .refine(
      (origins) => origins.join() === "*" || origins.every(isCorsOrigin),
      "must be * alone, or list http or https addresses with no path or wildcard, such as https://club.example.org",
    )
    .transform((origins) => origins.map((origin) => (origin === "*" ? origin : new URL(origin).origin)))
    .default([]),
  PUSH_HOSTS: z
    .string()
    .transform((text) => text.split(",").map((host) => host.trim().toLowerCase().replace(/:443$/, "")))
    .refine(
      (hosts) => hosts.every((host) => /^((\*\.)?[a-z\d][a-z\d.-]*|\[[a-f\d:]+\])(:\d+)?$/.test(host)),
      "must list hosts such as push.example.org or *.push.example.org",
    )
    .default([]),
  SUDOKUPAD_URL: z
    .string()
    .refine(
      (text) => text === "off" || (URL.canParse(text) && /^https?:\/\/[^?#]+$/i.test(text)),
      "must be off, or an http or https address such as https://sudokupad.app",
    )
    .transform((text) => (text === "off" ? null : text.replace(/\/+$/, "")))
    .default("https://sudokupad.app"),
  MIN_MS_PER_MOVE: wholeNumber(0, 3_600_000).default(300),
  RATE_LIMITS: z.enum(["on", "off"], "must be on or off").default("on"),
  BUSY_AFTER_MS: wholeNumber(50, 120_000).default(600),
  TRUSTED_PROXIES: z
    .string()
    .transform((text) => (text === "none" ? [] : text.split(",").map(parseSubnet)))
    .pipe(z.array(z.object({ address: z.string(), prefix: z.number() }, "must list IP addresses or CIDR ranges")))
    .default([]),
  OIDC_ISSUER: z.string().refine(isIssuer, "must be an https address, or an http one on loopback").optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_ALLOWED_DOMAINS: z
    .string()
    .transform((text) => text.split(",").map((domain) => domain.trim().toLowerCase()))
    .refine(
      (domains) => domains.every((domain) => /^(\*|[\p{L}\d.-]+)$/u.test(domain)),
      "must be *, or list domains such as example.org",
    )
    .default([]),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info"),
});

function oidcOf(data: z.output<typeof Variables>): OidcSettings | undefined {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = data;
  if (issuer && clientId) return { issuer, clientId, clientSecret, allowedDomains: data.OIDC_ALLOWED_DOMAINS };
  if (!issuer && !clientId && !clientSecret) return undefined;
  throw new StartupError(
    `${issuer ? "OIDC_CLIENT_ID" : "OIDC_ISSUER"} must be set along with the other OIDC settings.`,
  );
}

export function readSettings(env: Record<string, string | undefined>): Settings {
  // Compose files and shells often set a variable to nothing to mean that it is unset.
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ""));
  const { data, error } = Variables.safeParse(given);
  if (error) {
    const [issue] = error.issues;
    const name = String(issue?.path[0]);
    const found = SECRET_VARIABLES.includes(name) ? "" : `, not ${JSON.stringify(env[name])}`;
    throw new StartupError(`${name} ${issue?.message}${found}.`);
  }
  if (data.DATABASE_LISTEN_URL && !data.DATABASE_URL)
    throw new StartupError("DATABASE_URL must be set along with DATABASE_LISTEN_URL.");
  return {
    port: data.PORT,
    host: data.HOST,
    databaseUrl: data.DATABASE_URL,
    databaseListenUrl: data.DATABASE_LISTEN_URL,
    databasePoolSize: data.DATABASE_POOL_SIZE,
    dataDir: data.DATA_DIR,
    adminToken: data.ADMIN_TOKEN,
    metricsToken: data.METRICS_TOKEN,
    seedSecret: data.SEED_SECRET,
    timeZone: data.TIME_ZONE,
    publicUrl: data.PUBLIC_URL,
    corsOrigins: data.CORS_ORIGINS,
    pushHosts: data.PUSH_HOSTS,
    sudokuPadUrl: data.SUDOKUPAD_URL,
    minMsPerMove: data.MIN_MS_PER_MOVE,
    rateLimits: data.RATE_LIMITS === "on",
    busyAfterMs: data.BUSY_AFTER_MS,
    trustedProxies: data.TRUSTED_PROXIES,
    logLevel: data.LOG_LEVEL,
    oidc: oidcOf(data),
  };
}

/** The files that come with the program lie elsewhere in a build than in a checkout. */
const isRunFromSource = import.meta.url.endsWith(".ts");

function locate(inCheckout: string, inBuild: string): string {
  return fileURLToPath(new URL(isRunFromSource ? inCheckout : inBuild, import.meta.url));
}

export const MIGRATIONS_FOLDER = locate("../../migrations", "./migrations");
export const WEB_FOLDER = locate("../../../../dist/web", "./web");
export const ENGINE_THREAD_FILE = locate("./worker/thread.ts", "./engine-thread.js");
