import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { SERVER_TIME_HEADER } from "@dawnboard/protocol";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Logger } from "pino";
import { type Clock, stampNow } from "../clock.ts";
import type { ReplyCache } from "../reply-cache.ts";
import { ApiError, toApiError } from "./api-error.ts";
import { credentialOf } from "./credentials.ts";
import type { Gate } from "./guards.ts";
import type { KeptReplies } from "./kept-replies.ts";
import type { Peers } from "./peers.ts";
import type { HttpContext, Route } from "./route.ts";
import { jsonOf } from "./shared-json.ts";
import type { Precedence, Turnstile } from "./turnstile.ts";

export interface SharedReply {
  spec: Route;
  body: Buffer;
}

export interface AnswerParts {
  /** By address. */
  sharedReplies: ReplyCache<SharedReply>;
  /** Drops the shared replies, and whatever else features keep for half a second. */
  forgetReads(): void;
  keptReplies: KeptReplies;
  metrics: { countRequest(route: Route, status: number, ms: number): void };
  turnstile: Turnstile;
  gate: Gate;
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

function isShared(spec: Route, request: IncomingMessage): boolean {
  return (
    spec.isShared === true &&
    request.method === "GET" &&
    (spec.access.token === "none" || credentialOf(request) === null)
  );
}

/** A rename, a deletion or an admin's change shows at once on the instance that made it. */
function outdatesReads({ method, access }: Route): boolean {
  return method === "post" ? access.token === "admin" : method !== "get";
}

/** The host must be able to get in when it is crowded. */
function precedenceOf({ precedence, access }: Route): Precedence | undefined {
  return precedence ?? (access.token === "admin" ? "known" : undefined);
}

/** One request, from its arrival until it is answered. */
interface Exchange {
  requestId: string;
  began: number;
}

function begin({ peers }: AnswerParts, request: IncomingMessage): Exchange {
  return {
    requestId: peers.requestIdOf(request) ?? `${REQUEST_ID_PREFIX}-${++requestCount}`,
    began: performance.now(),
  };
}

/** Counts and logs a request, and gives the headers that every reply has. */
function conclude(
  { metrics, logger, clock }: AnswerParts,
  { requestId, began }: Exchange,
  spec: Route,
  status: number,
  refusal?: ApiError,
): Record<string, string> {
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
  // A line for each of a crowd would fill the disk. The metrics count them.
  logger[refusal && refusal.detail.code !== "busy" ? "info" : "debug"](line, "request");
  return {
    [SERVER_TIME_HEADER]: stampNow(clock),
    "x-request-id": requestId,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  };
}

function sendJson(
  outgoing: ServerResponse,
  status: number,
  headers: Record<string, string>,
  body: Buffer | string,
): void {
  headers["content-type"] = "application/json";
  headers["content-length"] = String(Buffer.byteLength(body));
  outgoing.writeHead(status, headers).end(body);
}

function sendShared(
  parts: AnswerParts,
  exchange: Exchange,
  { spec, body }: SharedReply,
  outgoing: ServerResponse,
): void {
  sendJson(outgoing, 200, conclude(parts, exchange, spec, 200), body);
}

/** Sends a shared reply that is already in memory, before any routing. False if there is none. */
export function answerFromCache(parts: AnswerParts, incoming: IncomingMessage, outgoing: ServerResponse): boolean {
  if (!parts.gate.isOpen) return false;
  const reply = parts.sharedReplies.peek(incoming.url ?? "");
  if (!reply || !isShared(reply.spec, incoming)) return false;
  sendShared(parts, begin(parts, incoming), reply, outgoing);
  return true;
}

/** Turns a crowd away before any routing, since each refusal takes time from those who are in. False if it did not. */
export function refuseStranger(
  parts: AnswerParts,
  spec: Route | undefined,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): boolean {
  const refusal = spec && !precedenceOf(spec) && !credentialOf(incoming) && parts.turnstile.refusalOfStranger();
  if (!refusal) return false;
  const headers = conclude(parts, begin(parts, incoming), spec, refusal.status, refusal);
  headers["retry-after"] = String(refusal.retryAfterSeconds);
  sendJson(outgoing, refusal.status, headers, JSON.stringify({ error: refusal.detail }));
  return true;
}

async function run(parts: AnswerParts, spec: Route, http: HttpContext): Promise<Response | SharedReply> {
  const { sharedReplies, keptReplies, gate, peers } = parts;
  const { incoming } = http.env;
  if (!gate.isOpen) await gate.admit(incoming, spec);
  if (spec.method !== "get") peers.refuseForeignPage(incoming);
  if (isShared(spec, incoming)) {
    return sharedReplies.get(incoming.url ?? "", async () => ({
      spec,
      body: Buffer.from(jsonOf(await spec.call(http, keptReplies))),
    }));
  }
  const response = await spec.answer(http, keptReplies);
  if (outdatesReads(spec)) parts.forgetReads();
  return response;
}

/** Runs a route in its turn, and does what every reply needs: errors, headers, the log and the metrics. */
export async function answer(parts: AnswerParts, spec: Route, http: HttpContext): Promise<Response> {
  const { incoming, outgoing } = http.env;
  const exchange = begin(parts, incoming);
  let refusal: ApiError | undefined;
  let response: Response;
  try {
    const reply = await parts.turnstile.pass(incoming, precedenceOf(spec), () => run(parts, spec, http));
    if ("spec" in reply) {
      sendShared(parts, exchange, reply, outgoing);
      return RESPONSE_ALREADY_SENT;
    }
    response = reply;
  } catch (error) {
    refusal =
      error instanceof ApiError ? error : toApiError(error, parts.logger.child({ requestId: exchange.requestId }));
    response = answerError(http, refusal);
  }
  for (const [name, value] of Object.entries(conclude(parts, exchange, spec, response.status, refusal))) {
    outgoing.setHeader(name, value);
  }
  return response;
}
