import { z } from "zod";
import { Id } from "./basics.ts";
import { NAME_LENGTH } from "./limits.ts";

const WantedName = z.string().meta({ description: `${NAME_LENGTH.min} to ${NAME_LENGTH.max} characters, any script.` });

export const Player = z.object({ id: Id, name: z.string() }).meta({ id: "Player" });
export type Player = z.infer<typeof Player>;

export const NewPlayerRequest = z.object({ name: WantedName.optional() });
export type NewPlayerRequest = z.infer<typeof NewPlayerRequest>;

export const NewPlayerReply = z.object({ player: Player, token: z.string() });
export type NewPlayerReply = z.infer<typeof NewPlayerReply>;

export const RenameRequest = z.object({ name: WantedName });
export type RenameRequest = z.infer<typeof RenameRequest>;

export const MeReply = z.object({ player: Player });
export type MeReply = z.infer<typeof MeReply>;

export const SessionReply = z.object({
  player: Player.nullable(),
  isBanned: z.literal(true).optional().meta({ description: "Present only while the caller is banned." }),
});
export type SessionReply = z.infer<typeof SessionReply>;
