import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

export interface Relay {
  /** The same address, by way of the relay. */
  url: string;
  /** Drops every connection, and each new one until `mend`. */
  cut(): void;
  /** Holds back every byte, on new connections too, until `mend`. Nothing closes. */
  freeze(): void;
  /** Freezes the connections that are open for good, as when another machine takes over the address. */
  strand(): void;
  mend(): void;
  /** Lets the next request that matches through, and drops its connection as the reply comes back. */
  loseReplyTo(request: RegExp): Promise<void>;
  close(): void;
}

/** Stands before PostgreSQL or a server until the test ends, so that an outage touches no other test. */
export async function relayForTest(targetUrl: string): Promise<Relay> {
  const relay = await startRelay(targetUrl);
  onTestFinished(relay.close);
  return relay;
}

export async function startRelay(targetUrl: string): Promise<Relay> {
  const url = new URL(targetUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Map<Socket, Socket>();
  /** The pipes that a freeze has taken apart. */
  const held = new Map<Socket, Socket>();
  let isCut = false;
  let isFrozen = false;
  let trap: { request: RegExp; onLost(): void } | null = null;
  const server = createServer((near) => {
    if (isCut) return void near.resetAndDestroy();
    const far = connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.set(from, to);
      from.on("error", () => {}).on("close", () => to.destroy());
      if (isFrozen) held.set(from, to);
      else from.pipe(to);
    }
    if (isFrozen) near.pause();
    near.on("data", (bytes) => {
      if (!trap?.request.test(String(bytes))) return;
      far.unpipe(near).once("close", trap.onLost);
      far.once("data", () => far.destroy()).resume();
      trap = null;
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = (): void => {
    isCut = true;
    for (const socket of sockets.keys()) socket.destroy();
    sockets.clear();
  };
  const close = (): void => {
    cut();
    server.close();
  };
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const mend = (): void => {
    isCut = false;
    isFrozen = false;
    for (const [from, to] of held) from.pipe(to);
    held.clear();
  };
  const freeze = (): void => {
    isFrozen = true;
    for (const [from, to] of sockets) held.set(from.unpipe(to), to);
  };
  const strand = (): void => {
    for (const socket of sockets.keys()) socket.unpipe();
  };
  const loseReplyTo = (request: RegExp): Promise<void> =>
    new Promise((onLost) => {
      trap = { request, onLost };
    });
  return { url: url.href, cut, freeze, strand, mend, loseReplyTo, close };
}
