import type { IncomingMessage } from "node:http";
import { BlockList, isIP, type Socket } from "node:net";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.ts";
import { ApiError } from "./api-error.ts";
import { credentialOf, isBearerOnly, takeBearerOnly } from "./credentials.ts";

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}

/** Some proxies add the client's port, which changes with each connection. */
function withoutPort(hop: string): string {
  return /^\[(.+)\]/.exec(hop)?.[1] ?? /^([\d.]+):\d+$/.exec(hop)?.[1] ?? hop;
}

/** One IPv6 subscriber holds a whole /64, and could take a new address from it for each request. */
function subscriberOf(address: string): string {
  const [unzoned = ""] = address.split("%");
  if (!address.includes(":") || !ipaddr.IPv6.isValid(unzoned)) return address;
  const parsed = ipaddr.IPv6.parse(unzoned);
  if (parsed.isIPv4MappedAddress()) return parsed.toIPv4Address().toString();
  const network = parsed.parts.slice(0, 4).map((part) => part.toString(16));
  return `${network.join(":")}::/64`;
}

/** Where a request really comes from. Forwarded headers count only when a trusted proxy sent them. */
export class Peers {
  private readonly proxies = new BlockList();
  /** Looking an address up in the list is slow, and a proxy sends many requests on one connection. */
  private readonly proxySockets = new WeakMap<Socket, boolean>();
  private readonly publicUrl: string | undefined;
  private readonly corsOrigins: string[];

  constructor({
    trustedProxies,
    publicUrl,
    corsOrigins,
  }: Pick<Settings, "trustedProxies" | "publicUrl" | "corsOrigins">) {
    for (const { address, prefix } of trustedProxies) this.proxies.addSubnet(address, prefix, familyOf(address));
    this.publicUrl = publicUrl;
    this.corsOrigins = corsOrigins;
  }

  /** What limits count by: the nearest hop that is no trusted proxy. The client could have made up any beyond it. */
  addressOf(request: IncomingMessage): string {
    const hops = this.forwarded(request, "for").map(withoutPort);
    let address = hops.pop() ?? request.socket.remoteAddress ?? "";
    while (hops.length > 0 && this.isProxy(address)) address = hops.pop() ?? "";
    return subscriberOf(address);
  }

  /** The origin at which players reach this server. */
  originOf(request: IncomingMessage): string {
    if (this.publicUrl) return this.publicUrl;
    const host = (this.forwarded(request, "host")[0] || request.headers.host || "").toLowerCase();
    // Traefik says `wss` of a socket.
    const isTls = /^(https|wss)$/i.test(this.forwarded(request, "proto")[0] ?? "") || host.endsWith(":443");
    // A proxy may spell out the usual port, as nginx's `$host:$server_port` does. A browser never does.
    return `${isTls ? "https" : "http"}://${host.replace(/:(80|443)$/, "")}`;
  }

  /** The id that a trusted proxy gave the request, so that its log and ours can be matched. */
  requestIdOf(request: IncomingMessage): string | undefined {
    const id = request.headers["x-request-id"];
    return typeof id === "string" && /^[\w-]{1,64}$/.test(id) && this.isFromProxy(request) ? id : undefined;
  }

  isSecure(request: IncomingMessage): boolean {
    return this.originOf(request).startsWith("https:");
  }

  /** Whether pages of any other origin may call the API. */
  get allowsOtherOrigins(): boolean {
    return this.corsOrigins.length > 0;
  }

  /** If a request comes from a page of another origin that is allowed, parts it from the cookie and gives that origin. */
  admitOtherOrigin(request: IncomingMessage): string | undefined {
    if (!this.isForeign(request)) return undefined;
    const origin = this.corsOrigins.find((allowed) => allowed === "*" || allowed === request.headers.origin);
    if (origin) takeBearerOnly(request);
    return origin;
  }

  /** A browser sends its cookie whichever page asks, so another site's page must not act with it or replace it. */
  refuseForeignPage(request: IncomingMessage): void {
    if (!this.isForeign(request) || credentialOf(request)?.via === "bearer" || isBearerOnly(request)) return;
    throw new ApiError(
      "foreign-origin",
      `This request came from a page whose origin is not ${this.originOf(request)}. ` +
        "If players reach this server at another address, set PUBLIC_URL to that one.",
    );
  }

  private isForeign(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined) return false;
    const own = this.originOf(request);
    // A proxy that is not listed as trusted hides the fact that the page came over TLS.
    return origin !== own && (!!this.publicUrl || origin !== own.replace(/^http:/, "https:"));
  }

  private isProxy(address: string): boolean {
    return isIP(address) !== 0 && this.proxies.check(address, familyOf(address));
  }

  private isFromProxy({ socket }: IncomingMessage): boolean {
    const isProxy = this.proxySockets.get(socket) ?? this.isProxy(socket.remoteAddress ?? "");
    this.proxySockets.set(socket, isProxy);
    return isProxy;
  }

  private forwarded(request: IncomingMessage, field: "for" | "proto" | "host"): string[] {
    const header = request.headers[`x-forwarded-${field}`];
    if (header === undefined || !this.isFromProxy(request)) return [];
    return String(header)
      .split(",")
      .map((part) => part.trim());
  }
}
