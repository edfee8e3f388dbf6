import { isUtf8 } from "node:buffer";
import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { TOKEN_HEADER } from "@dawnboard/protocol";
import { deleteCookie, setCookie } from "hono/cookie";
import { parse } from "hono/utils/cookie";
import { ApiError } from "./api-error.ts";
import type { HttpContext } from "./context.ts";

/** The name that all installs share. Each also has one of its own, which counts first. */
export const TOKEN_COOKIE = "dawnboard_token";
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 3600;

interface Credential {
  token: string;
  via: "bearer" | "cookie";
}

export function unauthenticated(): ApiError {
  return new ApiError("unauthenticated", "This needs a valid token. POST /api/v1/players gives one.");
}

const FROM_OTHER_ORIGINS = new WeakSet<IncomingMessage>();

/** For a request from another origin's page: its cookie then counts for nothing, and is neither set nor cleared. */
export function takeBearerOnly(request: IncomingMessage): void {
  FROM_OTHER_ORIGINS.add(request);
}

export function isBearerOnly(request: IncomingMessage): boolean {
  return FROM_OTHER_ORIGINS.has(request);
}

/** A page can give a WebSocket no header, so it offers the subprotocols `bearer` and its token. */
function socketCredentialOf({ headers }: IncomingMessage): Credential | null {
  const [scheme, token = ""] = (headers["sec-websocket-protocol"] ?? "").split(",").map((part) => part.trim());
  return scheme === "bearer" ? { token, via: "bearer" } : null;
}

const OWN_COOKIE_NAMES = new WeakMap<Socket, string>();

/** A browser keeps cookies by host and not by port, so installs on one host would overwrite each other's. */
export function nameOwnCookie(server: Server, installId: string): void {
  server.on("connection", (socket) => OWN_COOKIE_NAMES.set(socket, `dawnboard_${installId}`));
}

function ownCookieName({ socket }: IncomingMessage): string {
  return OWN_COOKIE_NAMES.get(socket) ?? TOKEN_COOKIE;
}

function cookieOf({ headers }: IncomingMessage, name: string): string | undefined {
  return parse(headers.cookie ?? "", name)[name] || undefined;
}

function headerTokenOf({ headers }: IncomingMessage): string | undefined {
  const encoded = headers[TOKEN_HEADER];
  if (typeof encoded === "string") return percentDecode(encoded).normalize();
  // Other schemes are passed over: a proxy in front may use Basic for its own purposes.
  const bearer = /^bearer(?: +(.*))?$/i.exec(headers.authorization ?? "");
  if (!bearer) return undefined;
  const token = bearer[1] ?? "";
  // Plain ASCII, as every player's is.
  if (Buffer.byteLength(token) === token.length) return token;
  // curl and Prometheus send an accent in UTF-8, and `fetch` and Python in Latin-1, which is how Node reads either.
  const bytes = Buffer.from(token, "latin1");
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1").normalize();
}

export function credentialOf(request: IncomingMessage): Credential | null {
  const bearer = headerTokenOf(request);
  if (bearer !== undefined) return { token: bearer, via: "bearer" };
  if (isBearerOnly(request)) return socketCredentialOf(request);
  const token = cookieOf(request, ownCookieName(request)) ?? cookieOf(request, TOKEN_COOKIE);
  return token ? { token, via: "cookie" } : null;
}

const RECOGNISED = new WeakSet<IncomingMessage>();

/** For a request whose token belongs to a player of this install. */
export function markRecognised(request: IncomingMessage): void {
  RECOGNISED.add(request);
}

/** Our own, and for programs that know no other, the shared one too, unless it may hold another install's token. */
function writableCookies(request: IncomingMessage): string[] {
  if (isBearerOnly(request)) return [];
  const own = ownCookieName(request);
  const shared = cookieOf(request, TOKEN_COOKIE);
  const ours = [undefined, cookieOf(request, own), RECOGNISED.has(request) && credentialOf(request)?.token];
  return ours.includes(shared) ? [TOKEN_COOKIE, own] : [own];
}

const ISSUED = new WeakMap<IncomingMessage, string>();

/** The token that the caller's next request will carry. */
export function tokenAfter(request: IncomingMessage): string | undefined {
  return ISSUED.get(request) ?? credentialOf(request)?.token;
}

export function keepTokenInCookie(http: HttpContext, token: string, secure: boolean): void {
  const { incoming } = http.env;
  ISSUED.set(incoming, token);
  const isRenewal = credentialOf(incoming)?.token === token;
  for (const name of writableCookies(incoming)) {
    if (isRenewal && name !== ownCookieName(incoming)) continue;
    setCookie(http, name, token, { httpOnly: true, sameSite: "Lax", path: "/", maxAge: COOKIE_SECONDS, secure });
  }
}

export function clearTokenCookie(http: HttpContext): void {
  for (const name of writableCookies(http.env.incoming)) deleteCookie(http, name, { path: "/" });
}
