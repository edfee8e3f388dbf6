import { API, type ErrorCode, type OidcQuery, type ProviderProblem } from "@dawnboard/protocol";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Logger } from "pino";
import { z } from "zod";
import { ApiError, toApiError } from "../platform/http/api-error.ts";
import { keepTokenInCookie } from "../platform/http/credentials.ts";
import type { Guards, SignedIn } from "../platform/http/guards.ts";
import { API_PREFIX } from "../platform/http/openapi.ts";
import { isQueueFull, Queue } from "../platform/http/queue.ts";
import { ANYONE, type HttpContext, type Route, route } from "../platform/http/route.ts";
import type { OidcSettings } from "../platform/settings.ts";
import { deviceNameOf } from "../players/index.ts";
import type { Identities } from "./identities.ts";
import { explain, newChecks, Provider } from "./provider.ts";

const COOKIE = { path: API_PREFIX + API.beginOidc.path, httpOnly: true, sameSite: "Lax", maxAge: 15 * 60 } as const;

/** A provider that hangs keeps each for ten seconds or more. */
export const EXCHANGES = { atOnce: 50, waiting: 50 };

/** A sign-in under way. The browser keeps it, so any instance can finish it. It grants nothing, so it is not signed. */
const Pending = API.beginOidc.query.extend({ state: z.string(), nonce: z.string(), verifier: z.string() });
type Pending = z.infer<typeof Pending>;

/** One for each sign-in, so that two tabs do not spoil each other's. */
function cookieName(state: string): string {
  return `dawnboard_oidc_${state.replace(/\W/g, "").slice(0, 8)}`;
}

function takePending(http: HttpContext): Pending | undefined {
  const state = http.req.query("state") ?? "";
  const kept = getCookie(http, cookieName(state));
  if (kept === undefined) return undefined;
  deleteCookie(http, cookieName(state), { path: COOKIE.path });
  const { data } = Pending.safeParse(Object.fromEntries(new URLSearchParams(kept)));
  return data?.state === state ? data : undefined;
}

/** Never on another site: to a browser, `//host` and `/\host` both are. */
function ownPath(next = "/"): string {
  return /^\/(?![/\\])[!-~]*$/.test(next) ? next : "/";
}

function turnBack(http: HttpContext, problem: ProviderProblem | ErrorCode, { next, invitation }: OidcQuery = {}): void {
  const search = new URLSearchParams({ problem, next: ownPath(next) });
  const canRetryInvitation = invitation && problem.startsWith("provider-");
  http.header("location", `${canRetryInvitation ? `/invite/${encodeURIComponent(invitation)}` : "/sign-in"}?${search}`);
}

export function oidcRoutes(
  settings: OidcSettings | undefined,
  identities: Identities,
  logger: Logger,
  { access, peers, limits }: Guards,
): Route[] {
  const configured = settings && new Provider(settings);
  const exchanges = new Queue(EXCHANGES, "too many sign-ins are waiting for the provider");
  /** Null once the browser has been sent back with the provider's failure. */
  const ask = async <Answer>(http: HttpContext, query: OidcQuery, question: Promise<Answer>): Promise<Answer | null> =>
    question.catch((error: unknown) => {
      const { problem, cause } = explain(error);
      logger.warn({ problem, cause }, "a sign-in through the provider failed");
      turnBack(http, problem, query);
      return null;
    });
  const provider = (): Provider => {
    if (!configured) throw new ApiError("not-found", "This site has no OpenID Connect provider.");
    return configured;
  };
  const callbackOf = (http: HttpContext): string =>
    peers.originOf(http.env.incoming) + API_PREFIX + API.finishOidc.path;

  const finish = async (http: HttpContext, holder: SignedIn | null, pending: Pending): Promise<void> => {
    const { incoming } = http.env;
    // Each try costs a request to the provider.
    await limits.spend("signInGuesses", peers.addressOf(incoming));
    const callback = new URL(callbackOf(http) + new URL(http.req.url).search);
    const identity = await exchanges
      .run(() => ask(http, pending, provider().identify(callback, pending)))
      .catch(async (error: unknown) => {
        if (isQueueFull(error)) await limits.refund("signInGuesses", peers.addressOf(incoming));
        throw error;
      });
    if (!identity) return;
    const { token } = await identities.enter(identity, { holder, deviceName: deviceNameOf(incoming) }, pending);
    await limits.refund("signInGuesses", peers.addressOf(incoming));
    keepTokenInCookie(http, token, peers.isSecure(incoming));
    http.header("location", ownPath(pending.next));
  };

  return [
    route(API.beginOidc, {
      access: ANYONE,
      errors: ["not-found"],
      handle: async ({ query, http }) => {
        const checks = newChecks();
        const address = await ask(http, query, provider().addressFor(callbackOf(http), checks));
        if (!address) return;
        const pending = String(new URLSearchParams({ ...query, next: ownPath(query.next), ...checks }));
        setCookie(http, cookieName(checks.state), pending, { ...COOKIE, secure: peers.isSecure(http.env.incoming) });
        http.header("location", address);
      },
    }),
    route(API.finishOidc, {
      access: access.cookieHolder,
      errors: ["not-found"],
      handle: async ({ caller, http }) => {
        provider();
        const pending = takePending(http);
        if (!pending) return turnBack(http, "sign-in-expired");
        await finish(http, caller, pending).catch((error: unknown) =>
          turnBack(http, toApiError(error, logger).detail.code, pending),
        );
      },
    }),
  ];
}
