import { MeReply, NewPlayerReply } from "@dawnboard/protocol";
import { expect, test } from "vitest";
import { bodyOf, errorOf } from "../support/api-client.ts";
import { onEachDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { serverForSuite } from "../support/suite-server.ts";

onEachDatabase("players", (database) => {
  const app = serverForSuite(database);
  const rename = (guest, name) => guest.request("PATCH", "/me", { json: { name } });
  const nameOf = async (guest) => bodyOf(await guest.get("/me"), MeReply).player.name;

  test("guests who give no name each get their own name, id and token", async () => {
    const guests = await Promise.all(Array.from({ length: 30 }, () => newGuest(app.url)));
    for (const { player } of guests) expect(player.name).toMatch(/^\p{L}.{1,23}$/u);
    expect(new Set(guests.map(({ player }) => player.name)).size).toBe(30);
    expect(new Set(guests.map(({ player }) => player.id)).size).toBe(30);
    expect(new Set(guests.map(({ token }) => token)).size).toBe(30);
  });

  test("a request with no body at all makes a guest", async () => {
    expect(bodyOf(await app.visitor.post("/players"), NewPlayerReply, 201).token).not.toBe("");
  });

  test.each([
    "Hancock",
    "Scunthorpe",
    "Zoë",
    "O'Brien",
    "田中",
    "Jean-Luc B.",
    "محمد",
    "अर्जुन",
    "w".repeat(24),
    "𠮷".repeat(24),
  ])("the name %s is accepted as it is", async (name) => {
    expect(await nameOf(await newGuest(app.url, name))).toBe(name);
  });

  test.each([
    ["empty", ""],
    ["one character", "x"],
    ["one character of two code units", "𠮷"],
    ["25 characters", "v".repeat(25)],
    ["only spaces", "    "],
    ["only invisible characters", "\u200b\u200b\u200b"],
    ["broken by a NUL", "Nu\u0000ll"],
    ["half a surrogate pair", "Half\ud800"],
  ])("a name that is %s is refused", async (_kind, name) => {
    expect(errorOf(await app.visitor.post("/players", { name }), 400).message).toMatch(/name/i);
  });

  test("a name that is taken, or looks like one that is, is refused", async () => {
    await newGuest(app.url, "Alice");
    for (const name of ["Alice", "alice", "ALICE", "AIice", "\u0410lice", "Ali\u200bce", "Ａlice", " Alice "]) {
      const reply = await app.visitor.post("/players", { name });
      expect([name, reply.status]).toEqual([name, 409]);
      expect(errorOf(reply, 409).code).toBe("name-taken");
    }
  });

  test("of ten who ask for one name at once, one gets it", async () => {
    const replies = await Promise.all(Array.from({ length: 10 }, () => app.visitor.post("/players", { name: "Rush" })));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, ...Array(9).fill(409)]);
  });

  test("a new name frees the old one", async () => {
    const guest = await newGuest(app.url, "Before");
    expect(bodyOf(await rename(guest, "After"), MeReply).player).toEqual({ id: guest.player.id, name: "After" });
    expect(await nameOf(guest)).toBe("After");
    expect((await app.visitor.post("/players", { name: "after" })).status).toBe(409);
    expect((await app.visitor.post("/players", { name: "Before" })).status).toBe(201);
  });

  test("a player may respell their own name, but not take another's or a bad one", async () => {
    await newGuest(app.url, "Rival");
    const guest = await newGuest(app.url, "quiet");
    expect((await rename(guest, "Quiet")).status).toBe(200);
    expect(errorOf(await rename(guest, "rival"), 409).code).toBe("name-taken");
    expect(errorOf(await rename(guest, "Q"), 400).message).toMatch(/name/i);
    expect(errorOf(await rename(guest, "Qu\u0000iet"), 400).message).toMatch(/name/i);
    expect(await nameOf(guest)).toBe("Quiet");
  });

  test("deleting a player ends their token, frees their name and touches nobody else", async () => {
    const [leaver, stayer] = [await newGuest(app.url, "Leaver"), await newGuest(app.url, "Stayer")];
    const attempt = await leaver.start();
    await attempt.play(0, [{ type: "undo" }]);
    expect(await leaver.request("DELETE", "/me")).toMatchObject({ status: 204, text: "" });
    expect((await leaver.get("/me")).status).toBe(401);
    expect((await attempt.send(1, [{ type: "undo" }])).status).toBe(401);
    expect((await app.visitor.post("/players", { name: "Leaver" })).status).toBe(201);
    expect(await nameOf(stayer)).toBe("Stayer");
  });
});
