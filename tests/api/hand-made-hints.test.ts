import { type GameId, type Move, replay } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { onda } from "@dawnboard/engine/onda";
import { MovesReply } from "@dawnboard/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { Admin } from "../support/admin.ts";
import { bodyOf, errorOf, type Reply } from "../support/api-client.ts";
import { DAY } from "../support/clock.ts";
import { quickestDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";
import { serverForSuite } from "../support/suite-server.ts";

const server = serverForSuite(quickestDatabase(), { ADMIN_TOKEN });
const HINT = { type: "hint" } as const;
const pond = onda.generate(45);
const placements = pond.solution.map((stone) => ({ type: "place", ...stone }));
const first = placements.slice(0, 1);

/** Starts an event on a board given by hand, and gives a way to send its first batch. */
async function startHandMade(game: GameId, board: unknown): Promise<(moves: Move[]) => Promise<Reply>> {
  const [opensAt, closesAt] = [0, DAY].map((ms) => new Date(server.clock.now() + ms).toISOString());
  const { id } = await new Admin(server.url).seed({ game, board, opensAt, closesAt });
  const guest = await newGuest(server.url);
  const { started } = await guest.start(id);
  return (moves) => guest.post(`/attempts/${started.id}/moves`, { from: 0, moves });
}

test.each<[GameId, Move[]]>([
  ["onda", [...first, { ...HINT, t: 7 }]],
  ["arrow-sudoku", [HINT]],
  ["arrow-sudoku", [{ ...HINT, explain: true }]],
])("hint %# on a hand-made board is the engine's, found off the thread that serves players", async (id, moves) => {
  const game = GAMES[id];
  const puzzle = game.generate(45);
  const expected = replay(game, puzzle, moves);
  const send = await startHandMade(id, puzzle.board);
  const onThisThread = vi.spyOn(game, "hint");
  onTestFinished(() => onThisThread.mockRestore());
  expect(expected).toHaveProperty("events", bodyOf(await send(moves), MovesReply).events);
  expect(onThisThread).not.toHaveBeenCalled();
});

test.each<[string, number, Move[]]>([
  ["hint-not-last", 0, [HINT, HINT]],
  ["cell-occupied", 1, [...first, ...first, HINT]],
  ["attempt-ended", placements.length, [...placements, HINT]],
])("a batch that ends in such a hint is still refused with %s", async (code, index, moves) => {
  const send = await startHandMade("onda", pond.board);
  expect(errorOf(await send(moves), 422)).toMatchObject({ code, index });
});
