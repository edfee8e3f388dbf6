import { MeReply, RecoveryCodeReply, RecoveryReply } from "@dawnboard/protocol";
import { expect, test } from "vitest";
import {
  accountOf,
  addPassword,
  deviceFrom,
  guestWithResult,
  PASSWORD,
  secondDevice,
  transferCodeOf,
} from "../../support/accounts.ts";
import { bodyOf, errorOf } from "../../support/api-client.ts";
import { MINUTE } from "../../support/clock.ts";
import { quickestDatabase } from "../../support/database.ts";
import { newGuest } from "../../support/guest.ts";
import { serverForSuite } from "../../support/suite-server.ts";

const app = serverForSuite(quickestDatabase());
const signIn = (name, password) => app.visitor.post("/session", { name, password });
const transfer = (code) => app.visitor.post("/session/transfer", { code });
const statusOf = async (guest) => (await guest.get("/me")).status;

test("a guest who adds a password keeps their id and rank on a new phone", async () => {
  const guest = await guestWithResult(app);
  await addPassword(guest);
  const phone = deviceFrom(app.url, await signIn(` ${guest.player.name.toUpperCase()}`, PASSWORD));
  expect((await phone.leaderboard((await phone.todaysChallenge()).id)).me).toMatchObject({
    rank: 1,
    player: guest.player,
  });
  expect(await accountOf(guest)).toMatchObject({
    hasPassword: true,
    results: 1,
    devices: [{ isCurrent: true }, { isCurrent: false }],
  });
});

test("a wrong password, a guest's name and an unknown name get the same answer", async () => {
  const [member, guest] = [await newGuest(app.url), await newGuest(app.url)];
  await addPassword(member);
  for (const name of [member.player.name, guest.player.name, "No\u0000body\ud800"]) {
    expect(errorOf(await signIn(name, "not this one"), 401).code).toBe("wrong-sign-in");
  }
});

test("a transfer code works once, however it is typed and however many try it together", async () => {
  const guest = await guestWithResult(app);
  const code = (await transferCodeOf(guest)).toLowerCase().replaceAll("-", " ");
  expect(bodyOf(await app.visitor.post("/session/transfer/preview", { code }), MeReply).player).toEqual(guest.player);
  const replies = await Promise.all(Array.from({ length: 5 }, () => transfer(code)));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 404, 404, 404, 404]);
  const phone = deviceFrom(app.url, replies.filter(({ status }) => status === 201)[0] ?? expect.unreachable());
  expect(await accountOf(phone)).toMatchObject({ player: guest.player, results: 1 });
});

test("a transfer code ends when it is replaced, and after ten minutes", async () => {
  const guest = await newGuest(app.url);
  const [replaced, code] = [await transferCodeOf(guest), await transferCodeOf(guest)];
  expect(errorOf(await transfer(replaced), 404).code).toBe("wrong-code");
  app.clock.set(app.clock.now() + 10 * MINUTE - 1);
  expect((await app.visitor.post("/session/transfer/preview", { code })).status).toBe(200);
  app.clock.set(app.clock.now() + 1);
  expect(errorOf(await transfer(code), 404).code).toBe("wrong-code");
});

test("changing a password takes the old one, and ends other devices and the transfer code", async () => {
  const guest = await newGuest(app.url);
  const other = await secondDevice(guest);
  expect(errorOf(await guest.post("/me/password", { password: "short" }), 400).message).toMatch(/8 characters/);
  await addPassword(guest);
  const code = await transferCodeOf(other);
  for (const currentPassword of [undefined, "not this one"]) {
    const reply = await guest.post("/me/password", { password: "crème brûlée", currentPassword });
    expect(errorOf(reply, 403).code).toBe("wrong-password");
  }
  expect((await guest.post("/me/password", { password: "crème brûlée", currentPassword: PASSWORD })).status).toBe(200);
  expect([await statusOf(guest), await statusOf(other), (await transfer(code)).status]).toEqual([200, 401, 404]);
  expect((await signIn(guest.player.name, PASSWORD)).status).toBe(401);
  expect((await signIn(guest.player.name, "crème brûlée".normalize("NFD"))).status).toBe(201);
});

test("the latest recovery code sets a password once, signs the others out and is replaced", async () => {
  const guest = await newGuest(app.url);
  const recover = (code) => app.visitor.post("/session/recovery", { code, password: "a fresh start" });
  const first = await addPassword(guest);
  expect(errorOf(await guest.post("/me/recovery-code", {}), 403).code).toBe("wrong-password");
  const renewal = await guest.post("/me/recovery-code", { currentPassword: PASSWORD });
  const { recoveryCode } = bodyOf(renewal, RecoveryCodeReply, 201);
  expect(errorOf(await recover(first), 404).code).toBe("wrong-code");
  const recovered = bodyOf(await recover(recoveryCode), RecoveryReply, 201);
  expect(recovered.player).toEqual(guest.player);
  expect([await statusOf(guest), (await recover(recoveryCode)).status]).toEqual([401, 404]);
  expect((await signIn(guest.player.name, "a fresh start")).status).toBe(201);
  expect((await recover(recovered.recoveryCode)).status).toBe(201);
});

test("a browser that holds a guest's results must agree to leave them, and they stay on the board", async () => {
  const [held, owner] = [await guestWithResult(app), await newGuest(app.url)];
  const code = await transferCodeOf(owner);
  const send = (leaveGuest, origin = app.url) =>
    app.visitor.request("POST", "/session/transfer", {
      json: { code, leaveGuest },
      headers: { cookie: `dawnboard_token=${held.token}`, origin },
    });
  expect(errorOf(await send(true, "https://elsewhere.example"), 403).code).toBe("foreign-origin");
  expect(errorOf(await send(undefined), 409).code).toBe("guest-has-results");
  expect(await statusOf(held)).toBe(200);
  expect((await send(true)).headers.get("set-cookie")).toMatch(/HttpOnly/);
  expect(await statusOf(held)).toBe(401);
  const { entries } = await owner.leaderboard((await owner.todaysChallenge()).id);
  expect(entries.map(({ player }) => player)).toEqual([held.player]);
});

test("a player signs out their own devices and nobody else's", async () => {
  const [guest, stranger] = [await newGuest(app.url), await newGuest(app.url)];
  const other = await secondDevice(guest);
  const code = await transferCodeOf(other);
  const path = `/me/devices/${(await accountOf(guest)).devices[1]?.id}`;
  expect(errorOf(await stranger.request("DELETE", path), 404).code).toBe("not-found");
  expect((await guest.request("DELETE", "/me/devices/none")).status).toBe(404);
  expect((await guest.request("DELETE", path)).status).toBe(204);
  expect([await statusOf(guest), await statusOf(other), (await transfer(code)).status]).toEqual([200, 401, 404]);
  expect((await guest.request("DELETE", "/session")).status).toBe(204);
  expect(await statusOf(guest)).toBe(401);
});

test("a device is named after its browser, and a visit updates when it was seen", async () => {
  const guest = await newGuest(app.url);
  const headers = { "user-agent": "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0" };
  const json = { code: await transferCodeOf(guest) };
  const phone = deviceFrom(app.url, await app.visitor.request("POST", "/session/transfer", { json, headers }));
  app.clock.set(app.clock.now() + 61 * MINUTE);
  await phone.get("/session");
  const seenAt = new Date(app.clock.now()).toISOString();
  expect((await accountOf(guest)).devices[1]).toMatchObject({ name: "Firefox · Android", seenAt });
});
