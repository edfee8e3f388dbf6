import { SERVER_TIME_HEADER } from "@dawnboard/protocol";
import { Hono } from "hono";
import type { Logger } from "pino";
import { type Clock, isoTime } from "../clock.ts";
import { ApiError, toApiError } from "./api-error.ts";
import { API_PREFIX, withOpenApi } from "./openapi.ts";
import type { Peers } from "./peers.ts";
import type { HttpContext, HttpEnv, Route } from "./route.ts";
import { serveWebApp } from "./web-app.ts";

export interface AppParts {
  apiRoutes: Route[];
  healthRoutes: Route[];
  webRoot: string;
  peers: Peers;
  clock: Clock;
  logger: Logger;
}

function answerError(http: HttpContext, error: ApiError): Response {
  if (error.retryAfterSeconds) http.header("retry-after", String(error.retryAfterSeconds));
  if (error.status === 401) http.header("www-authenticate", "Bearer");
  return http.json({ error: error.detail }, error.status);
}

function answerNotFound(http: HttpContext): Response {
  return answerError(http, new ApiError("not-found", `There is no route ${http.req.method} ${http.req.path}.`));
}

export function createApp({ apiRoutes, healthRoutes, webRoot, peers, clock, logger }: AppParts): Hono<HttpEnv> {
  const app = new Hono<HttpEnv>();

  const answer = async (spec: Route, http: HttpContext): Promise<Response> => {
    const began = performance.now();
    let refusal: ApiError | undefined;
    let response: Response;
    try {
      if (spec.method !== "get") peers.refuseForeignPage(http.env.incoming);
      response = await spec.answer(http);
    } catch (error) {
      refusal = toApiError(error, logger);
      response = answerError(http, refusal);
    }
    const { outgoing } = http.env;
    outgoing.setHeader(SERVER_TIME_HEADER, isoTime(clock.now()));
    outgoing.setHeader("cache-control", "no-store");
    outgoing.setHeader("x-content-type-options", "nosniff");
    // The route's pattern is logged, never the address or a header, so no token can reach the log.
    const line = { method: spec.method, route: spec.path, status: response.status, code: refusal?.detail.code };
    logger[refusal ? "info" : "debug"]({ ...line, ms: Math.round(performance.now() - began) }, "request");
    return response;
  };

  const mount = (prefix: string, routes: Route[]): void => {
    for (const spec of routes) {
      app.on(spec.method, prefix + spec.path.replace(/\{(\w+)\}/g, ":$1"), (http) => answer(spec, http));
    }
  };

  mount("", healthRoutes);
  mount(API_PREFIX, withOpenApi(apiRoutes));
  app.all("/api/*", answerNotFound);
  serveWebApp(app, webRoot);
  app.notFound(answerNotFound);
  app.onError((error, http) => answerError(http, toApiError(error, logger)));
  return app;
}
