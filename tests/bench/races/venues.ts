import type { Move, PacerSkill } from "@dawnboard/engine";
import type { ArrowBoard } from "@dawnboard/engine/sudoku";
import type { NewRaceReply, ServerMessage } from "@dawnboard/protocol";
import type postgres from "postgres";
import { repeat, until } from "../harness/clients.ts";
import type { Client, Crowd } from "./crowd.ts";
import { Person, winningMoves } from "./people.ts";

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

async function openRace(url: string, crowd: Crowd, size: RoomSize): Promise<Client[]> {
  const host = await Person.signUp(url);
  const guests = [host, ...(await repeat(size.players - 1, 4, () => Person.signUp(url)))];
  const settings = { game: "arrow-sudoku", difficulty: "medium" };
  const { code } = await host.ask<NewRaceReply>(url, "/races", settings);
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

  const players = guests.map(({ id, socketHeaders }) => crowd.addPlayer(id, address, socketHeaders));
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
