import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { SERVER_TIME_HEADER } from "@dawnboard/protocol";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Logger } from "pino";
import { type Clock, stampNow } from "../clock.ts";
import type { Metrics } from "../instance/metrics.ts";
import type { ShortMemory } from "../short-memory.ts";
import { type ApiError, toApiError } from "./api-error.ts";
import { credentialOf } from "./credentials.ts";
import type { Peers } from "./peers.ts";
import type { HttpContext, Route } from "./route.ts";

export interface AnswerParts {
  /** The bodies of shared replies, by address. */
  sharedReplies: ShortMemory<Buffer>;
  metrics: Metrics;
  peers: Peers;
  clock: Clock;
  logger: Logger;
}

const REQUEST_ID_PREFIX = randomBytes(4).toString("hex");
let requestCount = 0;

export function answerError(http: HttpContext, error: ApiError): Response {
  if (error.retryAfterSeconds) http.header("retry-after", String(error.retryAfterSeconds));
  if (error.status === 401) http.header("www-authenticate", "Bearer");
  return http.json({ error: error.detail }, error.status);
}

function commonHeaders(clock: Clock, requestId: string): Record<string, string> {
  return {
    [SERVER_TIME_HEADER]: stampNow(clock),
    "x-request-id": requestId,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  };
}

function isShared(spec: Route, request: IncomingMessage): boolean {
  return spec.isShared === true && (spec.access.token === "none" || credentialOf(request) === null);
}

/** A rename, a deletion or an admin's change shows at once on the instance that made it. */
function outdatesSharedReplies({ method, access }: Route): boolean {
  return method === "patch" || method === "delete" || (method === "post" && access.token === "admin");
}

/** Runs a route, and does what every reply needs: errors, headers, the log and the metrics. */
export async function answer(parts: AnswerParts, spec: Route, http: HttpContext): Promise<Response> {
  const { sharedReplies, metrics, peers, clock, logger } = parts;
  const { incoming, outgoing } = http.env;
  const began = performance.now();
  const requestId = peers.requestIdOf(incoming) ?? `${REQUEST_ID_PREFIX}-${++requestCount}`;
  let refusal: ApiError | undefined;
  let response: Response | undefined;
  let sharedBody: Buffer | undefined;
  try {
    if (spec.method !== "get") peers.refuseForeignPage(incoming);
    if (isShared(spec, incoming)) {
      sharedBody = await sharedReplies.recall(incoming.url ?? "", async () =>
        Buffer.from(JSON.stringify(await spec.call(http))),
      );
    } else response = await spec.answer(http);
    if (outdatesSharedReplies(spec)) sharedReplies.forget();
  } catch (error) {
    refusal = toApiError(error, logger.child({ requestId }));
    response = answerError(http, refusal);
  }

  const status = response?.status ?? 200;
  const ms = performance.now() - began;
  metrics.countRequest(spec, status, ms);
  // The route's pattern is logged, never the address or a header, so no token can reach the log.
  const line = {
    requestId,
    method: spec.method,
    route: spec.path,
    status,
    code: refusal?.detail.code,
    ms: Math.round(ms),
  };
  logger[refusal ? "info" : "debug"](line, "request");

  const headers = commonHeaders(clock, requestId);
  if (response) {
    for (const name in headers) outgoing.setHeader(name, headers[name] ?? "");
    return response;
  }
  // All headers at once, which lets Node skip its own table of them.
  headers["content-type"] = "application/json";
  headers["content-length"] = String(sharedBody?.length);
  outgoing.writeHead(status, headers).end(sharedBody);
  return RESPONSE_ALREADY_SENT;
}
