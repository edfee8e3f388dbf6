import type { RaceSettings } from "@dawnboard/protocol";
import { createRoom } from "../api/races.ts";
import { ensurePlayer } from "../player/session.ts";
import { enterRoom } from "./enter-room.ts";

/** Creates a room and sits down in it. */
export async function hostRoom(settings: RaceSettings, how?: { replace: boolean }): Promise<void> {
  await ensurePlayer();
  enterRoom((await createRoom(settings)).code, how);
}
