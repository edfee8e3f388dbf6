import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { API, IDEMPOTENCY_KEY, PLAYER_HEADER, SERVER_TIME_HEADER } from "@dawnboard/protocol";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { StartupError } from "../errors.ts";
import type { Settings } from "../settings.ts";
import { type AnswerParts, answer, answerError, answerFromCache, refuseStranger } from "./answer.ts";
import { ApiError, toApiError } from "./api-error.ts";
import type { Brand } from "./branding.ts";
import { API_PREFIX, withOpenApi } from "./openapi.ts";
import type { Peers } from "./peers.ts";
import { type HttpContext, type HttpEnv, type Route, routeOf } from "./route.ts";
import { type PreviewSource, serveWebApp } from "./web-app.ts";

interface AppParts extends AnswerParts {
  apiRoutes: Route[];
  /** Outside the API's prefix, where probes and scrapers expect them. */
  operatorRoutes: Route[];
  webRoot: string;
  site: Brand;
  previewOf: PreviewSource;
}

const EXPOSED_HEADERS = [SERVER_TIME_HEADER, "retry-after", "x-request-id", "content-disposition"].join(", ");
const PREFLIGHT_HEADERS = {
  "access-control-allow-methods": "GET, POST, PATCH, PUT, DELETE",
  "access-control-allow-headers": ["authorization", "content-type", IDEMPOTENCY_KEY.header, PLAYER_HEADER].join(", "),
  // The longest that Chromium allows.
  "access-control-max-age": "7200",
};

/**
 * CORS, which never allows credentials. It comes before Hono, which cached replies do not pass through. True if
 * the request was a preflight, and has been answered.
 */
function answerOtherOrigin(peers: Peers, incoming: IncomingMessage, outgoing: ServerResponse): boolean {
  // Whatever the address, since the router reads `/%61pi/` as `/api/` too.
  const origin = peers.admitOtherOrigin(incoming);
  if (!incoming.url?.startsWith("/api/")) return false;
  outgoing.setHeader("vary", "Origin");
  if (!origin) return false;
  outgoing.setHeader("access-control-allow-origin", origin);
  outgoing.setHeader("access-control-expose-headers", EXPOSED_HEADERS);
  if (incoming.method !== "OPTIONS") return false;
  outgoing.writeHead(204, PREFLIGHT_HEADERS).end();
  return true;
}

function answerNotFound(http: HttpContext): Response {
  return answerError(http, new ApiError("not-found", `There is no route ${http.req.method} ${http.req.path}.`));
}

function mount(app: Hono<HttpEnv>, parts: AppParts, prefix: string, routes: Route[]): void {
  for (const spec of routes) {
    app.on(spec.method, prefix + spec.path.replace(/\{(\w+)\}/g, ":$1"), (http) => answer(parts, spec, http));
  }
}

export function createApp(parts: AppParts): RequestListener {
  const pages = new Hono<HttpEnv>();
  pages.all("/api/*", answerNotFound);
  serveWebApp(pages, parts);
  pages.notFound(answerNotFound);
  pages.onError((error, http) => answerError(http, toApiError(error, parts.logger)));

  // The pages are an app of their own, so that an API route matches one handler and Hono can call it directly.
  const app = new Hono<HttpEnv>();
  mount(
    app,
    parts,
    "",
    parts.operatorRoutes.map((spec) => ({ ...spec, precedence: "probe" })),
  );
  const handled = withOpenApi(parts.apiRoutes);
  const apiRoutes = Object.keys(API).map((id) => routeOf(id, handled));
  mount(app, parts, API_PREFIX, apiRoutes);
  app.notFound((http) => pages.fetch(http.req.raw, http.env));
  const route = getRequestListener(app.fetch);
  const byAddress = new Map(apiRoutes.map((spec) => [`${spec.method.toUpperCase()} ${API_PREFIX}${spec.path}`, spec]));
  return (incoming, outgoing) => {
    if (parts.peers.allowsOtherOrigins && answerOtherOrigin(parts.peers, incoming, outgoing)) return;
    if (answerFromCache(parts, incoming, outgoing)) return;
    if (refuseStranger(parts, byAddress.get(`${incoming.method} ${incoming.url}`), incoming, outgoing)) return;
    void route(incoming, outgoing);
  };
}

const DRAIN_MS = 5000;

interface Listener {
  server: Server;
  url: string;
  /** Lets requests under way finish, for a while, and takes no new ones. */
  close(): Promise<void>;
}

function explain(error: NodeJS.ErrnoException, { host, port }: Settings): StartupError {
  if (error.code === "EADDRINUSE")
    return new StartupError(`Port ${port} on ${host} is already in use. Set PORT to another.`);
  return new StartupError(`Cannot listen on ${host}:${port} (HOST and PORT): ${error.message}.`);
}

function urlOf({ address, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${port}`;
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

async function drain(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  // A kept-alive connection turns idle only once its reply has gone.
  const closingIdle = setInterval(() => server.closeIdleConnections(), 20);
  const closingAll = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(closingIdle);
  clearTimeout(closingAll);
}

export async function listen(app: RequestListener, settings: Settings): Promise<Listener> {
  // Left to itself, Node looks for slow clients only twice a minute.
  const timeouts = { headersTimeout: 15_000, requestTimeout: 60_000, connectionsCheckingInterval: 1000 };
  // `curl --http2` offers to upgrade every request. A Node too old for this option leaves that to the socket's handler.
  const upgrades = {
    shouldUpgradeCallback: ({ headers }: IncomingMessage) => /^websocket$/i.test(headers.upgrade ?? ""),
  };
  const server = createServer({ ...timeouts, ...upgrades }, app);
  // Longer than a proxy's usual 60 s, so that the proxy never reuses a connection just as it closes.
  server.keepAliveTimeout = 65_000;
  server.listen({ port: settings.port, host: settings.host, backlog: 4096 });
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw explain(error, settings);
  });
  return { server, url: urlOf(server.address() as AddressInfo), close: () => drain(server) };
}
