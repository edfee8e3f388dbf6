// The least that a durable race could do: one prepared insert a message, then pass it to the room.
import type { AddressInfo } from "node:net";
import postgres from "postgres";
import { type WebSocket, WebSocketServer } from "ws";

const sql = postgres(process.env.DATABASE_URL ?? "", { max: Number(process.env.DATABASE_POOL_SIZE) });
await sql`create table messages (id bigserial primary key, player text not null, body text not null)`;

const rooms = new Map<string, Set<WebSocket>>();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});

server.on("connection", (socket, request) => {
  const [, code = "", player = ""] = (request.url ?? "").split("/");
  const room = (rooms.get(code) ?? new Set()).add(socket);
  rooms.set(code, room);
  socket.on("close", () => room.delete(socket));
  socket.on("message", async (data) => {
    const body = String(data);
    await sql`insert into messages (player, body) values (${player}, ${body})`;
    // The sender's copy is its acknowledgement.
    const frame = Buffer.from(`{"player":"${player}","message":${body}}`);
    for (const member of room) member.send(frame, { binary: false });
  });
});

// A profile is written only at an orderly exit.
process.on("SIGTERM", () => process.exit());
