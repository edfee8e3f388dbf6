import type { IncomingMessage } from "node:http";
import type { Endpoint, ErrorCode, Tag } from "@dawnboard/protocol";
import { z } from "zod";
import { parseInput } from "./api-error.ts";
import type { HttpContext, HttpEnv } from "./context.ts";
import { credentialOf } from "./credentials.ts";
import { type Download, downloadResponse } from "./download.ts";
import { readBytes, readJsonBody } from "./json-body.ts";
import { idempotencyKeyOf, type KeptReplies } from "./kept-replies.ts";
import { jsonOf } from "./shared-json.ts";
import type { Precedence } from "./turnstile.ts";

export type { HttpContext, HttpEnv };

/** Who may call a route, and what its handler learns of them. */
export interface Access<Caller> {
  token: "none" | "optional" | "required" | "admin";
  /** Whether it refuses a caller other than the player whom the request names. */
  checksPlayer?: true;
  identify(request: IncomingMessage): Caller | Promise<Caller>;
  /** Set on admin routes that an organiser opens too. It runs the handler in their name. */
  actAs?<Outcome>(caller: Caller, run: () => Outcome | Promise<Outcome>): Promise<Outcome>;
}

export const ANYONE: Access<null> = { token: "none", identify: () => null };

const NO_BYTES = Buffer.alloc(0);

/** A part with no schema has the type `never`, so no handler can use it. */
type Checked<Spec, Part extends keyof Endpoint> = Spec extends Record<Part, infer Schema> ? z.output<Schema> : never;

type Reply<Spec extends Endpoint> = Spec["reply"] extends z.ZodType
  ? z.output<Spec["reply"]>
  : Spec["reply"] extends null
    ? // biome-ignore lint/suspicious/noConfusingVoidType: a handler passes on what a `Promise<void>` gives.
      void
    : Download;

/** What only the server knows of a route. */
interface Rules<Caller> {
  access: Access<Caller>;
  /** Whether callers with no token all get the same reply, which may then be up to half a second old. */
  isShared?: boolean;
  /** Under overload. Without one, it is served by who is calling. */
  precedence?: Precedence;
  /** Refusals besides those that follow from `access` and the schemas. */
  errors?: ErrorCode[];
}

interface Handler<Spec extends Endpoint, Caller> extends Rules<Caller> {
  handle(call: {
    caller: Caller;
    params: Checked<Spec, "params">;
    query: Checked<Spec, "query">;
    body: Checked<Spec, "body">;
    /** Of an upload. */
    bytes: Buffer;
    http: HttpContext;
  }): Reply<Spec> | Promise<Reply<Spec>>;
  /** Sets what goes with the reply, such as a cookie. Unlike `handle`, it runs for a repeated request too. */
  onReply?(reply: Reply<Spec>, http: HttpContext): void;
}

export interface Route extends Endpoint, Rules<unknown> {
  /** Its key in the `API` table, if it is there. */
  id?: string;
  tag?: Tag;
  /** Checks the request and gives the handler's reply. */
  call(http: HttpContext, kept: KeptReplies): Promise<unknown>;
  answer(http: HttpContext, kept: KeptReplies): Promise<Response>;
}

export function takesIdempotencyKey({ method, isRepeatable, reply }: Endpoint): boolean {
  return method === "post" && !isRepeatable && !(reply && "contentType" in reply);
}

/** Runs a handler, or for a repeated `Idempotency-Key` gives what it gave the first time. */
async function runOnce<Given>(
  http: HttpContext,
  kept: KeptReplies,
  { isOpen, input, bytes }: { isOpen: boolean; input: unknown; bytes: Buffer },
  run: () => Promise<Given>,
): Promise<Given> {
  const { incoming } = http.env;
  const token = isOpen ? null : (credentialOf(incoming)?.token ?? null);
  const key = idempotencyKeyOf(incoming, token !== null);
  if (key === null) return run();
  const content = [JSON.stringify([http.req.path, input]), bytes];
  const { status, reply } = await kept.once({ key, token, content }, async () => ({
    reply: await run(),
    // Hono shows the status that the handler set only on a response.
    status: http.body(null).status === 201 ? 201 : 200,
  }));
  http.status(status);
  return reply as Given;
}

/** Gives an endpoint its handler, which gets checked input and must give the endpoint's reply. */
export function route<Spec extends Endpoint, Caller>(
  spec: Spec,
  { handle, onReply, ...rules }: Handler<NoInfer<Spec>, Caller>,
): Route {
  // Compiled, a schema checks a long batch of moves without a wrapper object for every field.
  const bodySchema = spec.body && z.compile(spec.body);
  const takesKey = takesIdempotencyKey(spec);
  const isOpen = rules.access.token === "none";
  const call = async (http: HttpContext, kept: KeptReplies): Promise<unknown> => {
    const { incoming } = http.env;
    // A way of signing in looks at the cookie only if it runs: by the time of a repeat, it may have replaced it.
    const known = isOpen ? null : { caller: await rules.access.identify(incoming) };
    const params = (spec.params && parseInput(spec.params, http.req.param(), "path")) as Checked<Spec, "params">;
    const query = (spec.query && parseInput(spec.query, http.req.query(), "query")) as Checked<Spec, "query">;
    const body = (bodySchema && parseInput(bodySchema, await readJsonBody(incoming), "body")) as Checked<Spec, "body">;
    const bytes = spec.upload ? await readBytes(incoming, spec.upload.maxBytes) : NO_BYTES;
    const run = async (): Promise<Reply<Spec>> => {
      const caller = known ? known.caller : await rules.access.identify(incoming);
      http.status(spec.statuses?.[0] ?? 200);
      const act = (): ReturnType<typeof handle> => handle({ caller, params, query, body, bytes, http });
      return rules.access.actAs ? rules.access.actAs(caller, act) : act();
    };
    const input = [params, query, body];
    const reply = await (takesKey ? runOnce(http, kept, { isOpen, input, bytes }, run) : run());
    onReply?.(reply, http);
    return reply;
  };
  const answer = async (http: HttpContext, kept: KeptReplies): Promise<Response> => {
    const reply = await call(http, kept);
    if (spec.reply === null) return http.body(null, spec.redirects ? 302 : 204);
    if ("contentType" in spec.reply) return downloadResponse(spec.reply.contentType, reply as Download);
    return http.body(jsonOf(reply), { headers: { "content-type": "application/json" } });
  };
  return { ...spec, ...rules, call, answer };
}

/** The route of an endpoint of the `API` table. The server does not start unless each has exactly one. */
export function routeOf(id: string, routes: Route[]): Route {
  const [found, ...others] = routes.filter((candidate) => candidate.id === id);
  if (found && others.length === 0) return found;
  throw new Error(`The endpoint ${id} has ${found ? "more than one" : "no"} handler.`);
}
