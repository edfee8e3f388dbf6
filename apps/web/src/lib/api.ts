import {
  type Api,
  type ErrorReply,
  IDEMPOTENCY_KEY,
  PLAYER_HEADER,
  SERVER_TIME_HEADER,
  TOKEN_HEADER,
} from "@dawnboard/protocol";
import type { z } from "zod";
import { serverClock } from "./clock.ts";
import { Failure } from "./failure.ts";
import { forgetUnanswered, sendOnce, unlessTurnedAway, whileWished } from "./retries.ts";

// Only the types of the protocol's routes are imported, so no schema reaches the page.
type Endpoint = Api[keyof Api];
type Method = "get" | "post" | "patch" | "put" | "delete";
type PathOf<M extends Method> = Extract<Endpoint, { method: M }>["path"];
type FilePath = Extract<Endpoint, { reply: { contentType: string } }>["path"];
type At<M extends Method, Path> = Extract<Endpoint, { method: M; path: Path }>;

type InputOf<E> = (E extends { params: infer Schema } ? { params: z.input<Schema> } : unknown) &
  (E extends { query: infer Schema } ? { query?: z.input<Schema> } : unknown) &
  (E extends { body: infer Schema } ? { body: z.input<Schema> } : unknown) &
  (E extends { upload: object } ? { file: Blob } : unknown);

type Arguments<E> = E extends { params: unknown } | { body: unknown } | { upload: unknown }
  ? [input: InputOf<E>]
  : E extends { query: unknown }
    ? [input?: InputOf<E>]
    : [];

/** The same, in a form that shows the type checker that they are an `Input`. */
type ArgumentsOf<E> = Arguments<E> extends infer Given extends [Input?] ? Given : never;

type ReplyOf<E> = E extends { reply: z.ZodType } ? z.output<E["reply"]> : null;

type Call<M extends Method> = <Path extends Exclude<PathOf<M>, FilePath>>(
  path: Path,
  ...input: ArgumentsOf<At<M, Path>>
) => Promise<ReplyOf<At<M, Path>>>;

/** Something that `useServerData` can hold. `fetch` may depend on nothing that the key does not name. */
export interface Query<Value> {
  key: readonly unknown[];
  fetch(): Promise<Value>;
}

/** The API, typed from its routes. Every call rejects only with a `Failure`. */
export interface Client {
  get: Call<"get">;
  post: Call<"post">;
  patch: Call<"patch">;
  put: Call<"put">;
  delete: Call<"delete">;
  /** A `get` for a screen to show and keep up to date. */
  query<Path extends Exclude<PathOf<"get">, FilePath>>(
    path: Path,
    ...input: ArgumentsOf<At<"get", Path>>
  ): Query<ReplyOf<At<"get", Path>>>;
  /** For a link or a socket. */
  url<Path extends PathOf<"get">>(path: Path, ...input: ArgumentsOf<At<"get", Path>>): string;
  /** Saves a file under the server's name for it. */
  download<Path extends FilePath>(path: Path, ...input: ArgumentsOf<At<"get", Path>>): Promise<void>;
}

interface ClientOptions {
  timeoutMs: number;
  /** Sent as a bearer token. Without one, the browser's cookie says who is calling. */
  token?(): string | null;
  /** Whom the page takes the player to be. The server refuses the request if its cookie says otherwise. */
  playerId?(): string | undefined;
  /** The `post` routes that outdate nothing on screen. */
  quietPaths: readonly PathOf<"post">[];
  onFailure?(failure: Failure): void;
}

type Fields = Record<string, string | number | undefined>;

interface Input {
  params?: Fields;
  query?: Fields;
  body?: unknown;
  file?: Blob;
}

/** A file may be large, and its line slow. */
const DOWNLOAD_TIMEOUT_MS = 300_000;

const writeListeners = new Set<() => void>();

/** Calls back after each write, even a failed one, which the server may have carried out all the same. */
export function onWrite(listener: () => void): void {
  writeListeners.add(listener);
}

/** The query part of an address, without the fields that have no value. */
export function searchOf(fields: Fields): string {
  const given = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

function urlOf(path: string, { params = {}, query = {} }: Input = {}): string {
  return `/api/v1${path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(params[name])))}${searchOf(query)}`;
}

/** A reply that is not our JSON comes from a proxy or a captive portal, so it counts as no reply. */
function unreachable(): never {
  throw new Failure("unreachable");
}

async function failureOf(response: Response): Promise<Failure> {
  const reply: Partial<ErrorReply> | null = await response.json().catch(unreachable);
  const retryAfterMs = 1000 * (Number(response.headers.get("retry-after")) || 0);
  return new Failure(reply?.error?.code ?? "unreachable", { ...reply?.error, retryAfterMs });
}

async function save(response: Response): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(unreachable));
  const [, name = ""] = /filename\*=UTF-8''([^;]+)/.exec(response.headers.get("content-disposition") ?? "") ?? [];
  link.download = decodeURIComponent(name);
  link.click();
  // Safari reads the address only after asking whether to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function createClient({ timeoutMs, token, playerId, quietPaths, onFailure }: ClientOptions): Client {
  const send = async (
    method: Method,
    path: string,
    input: Input = {},
    { key, limitMs = timeoutMs }: { key?: string; limitMs?: number } = {},
  ): Promise<Response> => {
    // Asking who the player is must work whoever it is.
    const expected = method === "get" && path === "/session" ? undefined : playerId?.();
    const bearer = token?.();
    const json = input.body === undefined ? undefined : JSON.stringify(input.body);
    const sentAt = performance.now();
    const response = await fetch(urlOf(path, input), {
      method: method.toUpperCase(),
      cache: "no-store",
      signal: AbortSignal.timeout(limitMs),
      headers: {
        ...(bearer && { [TOKEN_HEADER]: encodeURIComponent(bearer) }),
        ...(expected && { [PLAYER_HEADER]: expected }),
        ...(key && { [IDEMPOTENCY_KEY.header]: key }),
        ...(json && { "content-type": "application/json" }),
      },
      body: input.file ?? json,
    }).catch(unreachable);
    const stamp = Date.parse(response.headers.get(SERVER_TIME_HEADER) ?? "");
    if (!Number.isNaN(stamp)) serverClock.observe(stamp, performance.now() - sentAt);
    if (response.ok) return response;
    const failure = await failureOf(response);
    onFailure?.(failure);
    throw failure;
  };
  const call =
    (method: Method) =>
    async <Reply>(path: string, input?: Input): Promise<Reply> => {
      const isQuiet = method === "get" || quietPaths.some((quiet) => quiet === path);
      const url = urlOf(path, input);
      const ask = async (key?: string): Promise<Reply> => {
        const response = await unlessTurnedAway(method + url, () => send(method, path, input, { key }));
        return (response.status === 204 ? new Response("null") : response).json().catch(unreachable);
      };
      try {
        // Of the quiet routes, only this one creates something.
        if (method === "post" && (!isQuiet || path === "/players")) {
          const signature = JSON.stringify([url, input?.body]);
          return await sendOnce({ signature, file: input?.file }, ask);
        }
        if (!isQuiet) forgetUnanswered();
        // A move queue keeps its own time.
        return await (path.endsWith("/moves") ? ask() : whileWished(ask));
      } finally {
        if (!isQuiet) for (const listener of writeListeners) listener();
      }
    };
  const get = call("get");
  return {
    get,
    post: call("post"),
    patch: call("patch"),
    put: call("put"),
    delete: call("delete"),
    query: <Reply>(path: string, input?: Input): Query<Reply> => ({
      key: [urlOf(path, input)],
      fetch: () => get(path, input),
    }),
    url: urlOf,
    download: async (path: string, input?: Input): Promise<void> =>
      save(await whileWished(() => send("get", path, input, { limitMs: DOWNLOAD_TIMEOUT_MS }))),
  };
}

interface Identity {
  playerId(): string | undefined;
  /** The server has answered as it would to someone else. */
  onDoubt(): void;
}

let identity: Identity | undefined;

/** For the session, which itself needs this client. */
export function identifyWith(given: Identity): void {
  identity = given;
}

export const api = createClient({
  playerId: () => identity?.playerId(),
  onFailure: ({ code }) => (code === "player-changed" || code === "unauthenticated") && identity?.onDoubt(),
  // A request on a dead connection would otherwise hold up the move queue for minutes.
  timeoutMs: 15_000,
  // Moves outdate something once they end a game, which their transport reports.
  quietPaths: ["/attempts/{id}/moves", "/players", "/practice/links", "/quick-match", "/session/transfer/preview"],
});
