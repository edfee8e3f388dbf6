import { Replay } from "@dawnboard/protocol";
import { describe, expect, test } from "vitest";
import { bodyOf, errorOf } from "../support/api-client.ts";
import { DAY, SECOND } from "../support/clock.ts";
import { quickestDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { GIVE_UP, startOnda } from "../support/onda-moves.ts";
import { enter, newRace } from "../support/races.ts";
import { serverForSuite } from "../support/suite-server.ts";

describe("replays", () => {
  const server = serverForSuite(quickestDatabase());

  test("one's own comes at once, and another's only when the challenge is final", async () => {
    const { attempt, solution } = await startOnda(server.url);
    const { guest, started } = attempt;
    const path = `/challenges/${started.challengeId}/replays/${guest.player.id}`;
    server.clock.advance(20 * SECOND);
    await attempt.play(0, [{ ...solution[0], t: 1e12 }]);
    server.clock.advance(10 * SECOND);
    await attempt.play(
      1,
      solution.slice(1).map((move) => ({ ...move, t: -5 })),
    );

    const own = bodyOf(await guest.get(path), Replay);
    expect(own.steps.map(({ event }) => event)).toEqual(solution);
    expect(own.steps.map(({ atMs }) => atMs)).toEqual([...solution.slice(1).map(() => 20_000), 30_000]);
    for (const other of [server.visitor, await newGuest(server.url)]) {
      expect(errorOf(await other.get(path), 403).code).toBe("not-final");
    }
    server.clock.advance(DAY);
    expect(bodyOf(await server.visitor.get(path), Replay)).toEqual(own);
    errorOf(await server.visitor.get(`/challenges/${started.challengeId}/replays/nobody`), 404);
  });

  test("a race shows both sides once it is over, and has no archive", async () => {
    const { code, ann, bob, solution } = await newRace(server);
    const read = (id: string) => bob.guest.get(`/races/${code}/replays/${id}`);
    ann.socket.send({ type: "moves", from: 0, moves: solution });
    await ann.socket.next("ack");
    expect(errorOf(await read(ann.id), 403).code).toBe("not-final");
    bob.socket.send({ type: "moves", from: 0, moves: [GIVE_UP] });
    await bob.socket.room(({ phase }) => phase === "finished");
    expect(bodyOf(await read(ann.id), Replay).steps.map(({ event }) => event)).toEqual(solution);
    expect(bodyOf(await read(bob.id), Replay).status).toBe("gave-up");

    const { attempt } = await (await enter(ann.guest, code)).socket.next("attempt");
    errorOf(await server.visitor.get(`/challenges/${attempt.challengeId}/archive`), 404);
  });
});
