import { CLOSE_CODES } from "@dawnboard/protocol";
import { expect, test } from "vitest";
import { secondDevice } from "../../support/accounts.ts";
import { quickestDatabase } from "../../support/database.ts";
import { openSocket } from "../../support/race-socket.ts";
import { openLobby } from "../../support/races.ts";
import { serverForSuite } from "../../support/suite-server.ts";

const server = serverForSuite(quickestDatabase());

test("a device that is signed out loses its socket at the next pulse, and nobody else does", async () => {
  const { code, ann, bob } = await openLobby(server.url);
  const phone = await secondDevice(ann.guest);
  const [phoneSocket, watcher] = [await openSocket(phone, code), await openSocket(server.visitor, code)];
  await phoneSocket.room();
  expect((await phone.request("DELETE", "/session")).status).toBe(204);
  await server.jobs.checkPulses();
  expect((await phoneSocket.next("error")).error.code).toBe("unauthenticated");
  expect(await phoneSocket.closed).toBe(CLOSE_CODES.signedOut);
  await Promise.all([ann.socket, bob.socket, watcher].map((socket) => socket.settled()));
});
