import { type Move, type PacerSkill, solve } from "@dawnboard/engine";
import { type ArrowBoard, arrowSudoku } from "@dawnboard/engine/sudoku";
import type { NewPlayerReply, NewRaceReply, ServerMessage } from "@dawnboard/protocol";
import type postgres from "postgres";
import { post, repeat, until } from "../harness/clients.ts";
import type { Client, Crowd } from "./crowd.ts";

export interface RoomSize {
  players: number;
  spectators: number;
  /** The skill of one more racer, on Dawnboard only. */
  pacer?: PacerSkill;
}

/** What differs between racing on Dawnboard and on the relay. */
export interface Venue {
  /** Gives its players, who have their moves once the race has started. */
  openRoom(url: string, crowd: Crowd, size: RoomSize): Promise<Client[]>;
  /** Each player's moves as the database holds them, in order. */
  storedMoves(sql: postgres.Sql): Promise<{ player: string; moves: Move[] }[]>;
}

/** Right digits, so that each move raises the player's progress by one step. */
export function winningMoves(board: ArrowBoard): Move[] {
  const digits = [...String(solve(arrowSudoku, board).solution)];
  return digits.flatMap((digit, cell) => (board.givens[cell] === "." ? { type: "digit", cell, digit: +digit } : []));
}

async function openRace(url: string, crowd: Crowd, size: RoomSize): Promise<Client[]> {
  const guests = await repeat(size.players, 4, () => post<NewPlayerReply>(url, "/players", {}));
  const settings = { game: "arrow-sudoku", difficulty: "medium" };
  const { code } = await post<NewRaceReply>(url, "/races", settings, guests[0]?.token);
  const address = `${url}/api/v1/races/${code}/socket`;
  let moves: Move[] | undefined;
  let seated = 0;
  const follow = (client: Client): Promise<void> =>
    client.listen((message: ServerMessage) => {
      if (message.type === "error") crowd.faults.push(message.error.message);
      if (message.type === "ack") client.acknowledged++;
      if (message.type === "attempt") client.moves = moves ??= winningMoves(message.attempt.board as ArrowBoard);
      if (message.type !== "room") return;
      seated = Math.max(seated, message.room.players.length);
      for (const { id, progress } of message.room.players) client.see(id, Math.round(progress * (moves?.length ?? 0)));
    });

  const players = guests.map(({ player, token }) => crowd.addPlayer(player.id, address, token));
  await Promise.all(players.map(follow));
  for (const player of players) player.send({ type: "join" });
  await until("everyone is seated", () => seated === size.players);
  await repeat(size.spectators, 10, () => follow(crowd.addSpectator(address)));
  if (size.pacer) players[0]?.send({ type: "add-pacer", skill: size.pacer });
  players[0]?.send({ type: "start" });
  return players;
}

export const DAWNBOARD: Venue = {
  openRoom: openRace,
  storedMoves: (sql) => sql`
    select player_id as player, jsonb_agg(event::jsonb - 'correct' order by to_move) as moves
    from attempts join move_batches on attempt_id = attempts.id, json_array_elements(events) as event
    group by player_id`,
};

async function openRelayRoom(url: string, crowd: Crowd, size: RoomSize): Promise<Client[]> {
  const room = `${url}/${crypto.randomUUID()}`;
  const follow = (client: Client): Promise<void> =>
    client.listen(({ player, message }: { player: string; message: { from: number } }) => {
      if (player === client.id) client.acknowledged++;
      else client.see(player, message.from + 1);
    });
  const players = await repeat(size.players, 4, async () => {
    const id = crypto.randomUUID();
    const player = crowd.addPlayer(id, `${room}/${id}`);
    player.moves = Array.from({ length: 81 }, (_, cell) => ({ type: "digit", cell, digit: 1 }));
    await follow(player);
    return player;
  });
  await repeat(size.spectators, 10, () => follow(crowd.addSpectator(room)));
  return players;
}

export const RELAY: Venue = {
  openRoom: openRelayRoom,
  storedMoves: (sql) => sql`
    select player, json_agg(body::json #> '{moves,0}' order by (body::json ->> 'from')::int) as moves
    from messages group by player`,
};
