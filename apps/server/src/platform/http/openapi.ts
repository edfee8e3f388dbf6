import { API, type ErrorCode, ErrorReply, IDEMPOTENCY_KEY, PLAYER_HEADER, TAGS } from "@dawnboard/protocol";
import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { statusOf } from "./api-error.ts";
import { TOKEN_COOKIE } from "./credentials.ts";
import { ANYONE, type Route, route, takesIdempotencyKey } from "./route.ts";

export const API_PREFIX = "/api/v1";

type Content = Record<string, { schema: z.ZodType; example?: unknown }>;

function json(schema: z.ZodType, example?: unknown): Content {
  return { "application/json": { schema, example } };
}

const KEY_HEADER = z.string().min(1).max(IDEMPOTENCY_KEY.maxLength).optional().meta({
  description: `A repeat with the same key gets the first answer, for a day. With no token, use a random UUID.`,
});
const EXPECTED_PLAYER = z
  .string()
  .optional()
  .meta({ description: "Refuses the request if the caller is another player." });

function headersOf(spec: Route): z.ZodObject {
  return z.object({
    ...(takesIdempotencyKey(spec) && { "Idempotency-Key": KEY_HEADER }),
    ...(spec.access.checksPlayer && { [PLAYER_HEADER]: EXPECTED_PLAYER }),
  });
}

function errorCodes(spec: Route): ErrorCode[] {
  const { access, params, query, body, upload, errors = [] } = spec;
  const codes: ErrorCode[] = [...errors, "busy", "database-away"];
  if (takesIdempotencyKey(spec)) codes.push("key-reused", "outcome-unknown");
  if (access.checksPlayer) codes.push("player-changed");
  if (params || query || body || takesIdempotencyKey(spec)) codes.push("invalid-input");
  if (body) codes.push("malformed-json", "too-deep", "too-large");
  if (upload) codes.push("too-large");
  if (params) codes.push("not-found");
  if (access.token !== "none") codes.push("unauthenticated");
  if (access.token === "admin") codes.push("not-admin", "too-fast");
  return codes;
}

function responses(spec: Route): RouteConfig["responses"] {
  const found: RouteConfig["responses"] = { default: { description: "Any other error", content: json(ErrorReply) } };
  if (spec.redirects) found[302] = { description: "The browser is sent on" };
  else if (spec.reply === null) found[204] = { description: "Done" };
  else if ("contentType" in spec.reply)
    found[200] = { description: "Done", content: { [spec.reply.contentType]: { schema: z.string() } } };
  else for (const status of spec.statuses ?? [200]) found[status] = { description: "Done", content: json(spec.reply) };
  const codes = errorCodes(spec);
  for (const status of new Set(codes.map(statusOf))) {
    const description = codes.filter((code) => statusOf(code) === status).join(", ");
    found[status] = { description, content: json(ErrorReply) };
  }
  return found;
}

function describeRoute(spec: Route): RouteConfig {
  const signedIn: Record<string, string[]>[] = [{ bearer: [] }, { cookie: [] }];
  const admin = [{ admin: [] }, ...(spec.access.actAs ? signedIn : [])];
  const body = spec.body && { content: json(spec.body, spec.example), required: !spec.body.safeParse({}).success };
  const upload = spec.upload && {
    content: Object.fromEntries(
      spec.upload.contentTypes.map((type) => [
        type,
        type.startsWith("text/")
          ? { schema: z.string(), example: spec.example }
          : { schema: z.string().meta({ format: "binary" }), example: type === "image/png" ? spec.example : undefined },
      ]),
    ),
    required: true,
  };
  return {
    method: spec.method,
    path: API_PREFIX + spec.path,
    operationId: spec.id,
    tags: spec.tag && [spec.tag],
    summary: spec.summary,
    description: spec.description,
    security: { none: [], optional: [{}, ...signedIn], required: signedIn, admin }[spec.access.token],
    request: { params: spec.params, query: spec.query, headers: headersOf(spec), body: body ?? upload },
    responses: responses(spec),
  };
}

function describeApi(routes: Route[]): object {
  const api = new OpenAPIHono();
  const registry = api.openAPIRegistry;
  registry.registerComponent("securitySchemes", "bearer", { type: "http", scheme: "bearer" });
  registry.registerComponent("securitySchemes", "cookie", { type: "apiKey", in: "cookie", name: TOKEN_COOKIE });
  registry.registerComponent("securitySchemes", "admin", { type: "http", scheme: "bearer" });
  for (const spec of routes) registry.registerPath(describeRoute(spec));
  const tags = Object.entries(TAGS).map(([name, description]) => ({ name, description }));
  return api.getOpenAPI31Document({ openapi: "3.1.0", info: { title: "Dawnboard", version: "1" }, tags });
}

/** The routes, and one more that describes them all. */
export function withOpenApi(routes: Route[]): Route[] {
  let document: object | undefined;
  const all: Route[] = [
    ...routes,
    route(API.getOpenApi, {
      access: ANYONE,
      handle: () => {
        document ??= describeApi(all);
        return { ...document };
      },
    }),
  ];
  return all;
}
