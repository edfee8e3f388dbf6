import { z } from "zod";
import { PAGE_SIZE } from "./limits.ts";
import { Player } from "./players.ts";

export const Entry = z
  .object({ rank: z.int(), player: Player, score: z.int(), durationMs: z.int(), mistakes: z.int(), hints: z.int() })
  .meta({ id: "Entry" });
export type Entry = z.infer<typeof Entry>;

export const LeaderboardQuery = z.object({
  limit: z.coerce.number().int().min(1).max(PAGE_SIZE.max).default(PAGE_SIZE.usual),
  cursor: z.string().max(256).optional().meta({ description: "The `nextCursor` of the page before." }),
  around: z.literal("me").optional().meta({ description: "Centres the page on the caller, if they are ranked." }),
});
export type LeaderboardQuery = z.infer<typeof LeaderboardQuery>;

export const LeaderboardReply = z.object({
  total: z.int(),
  entries: z.array(Entry),
  nextCursor: z.string().nullable(),
  me: Entry.nullable(),
});
export type LeaderboardReply = z.infer<typeof LeaderboardReply>;
