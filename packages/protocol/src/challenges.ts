import { z } from "zod";
import { CalendarDate, DifficultyName, GameName, Id, Instant } from "./basics.ts";

export const Challenge = z
  .object({
    id: Id,
    game: GameName,
    difficulty: DifficultyName,
    kind: z.enum(["daily", "event"]),
    date: CalendarDate.nullable(),
    title: z.string().nullable(),
    opensAt: Instant,
    closesAt: Instant.meta({ description: "An attempt must start before this to be ranked." }),
    finalAt: Instant.meta({ description: "An attempt must finish before this to be ranked." }),
    level: z.int().optional().meta({ description: "Present once the challenge is final." }),
  })
  .meta({ id: "Challenge" });
export type Challenge = z.infer<typeof Challenge>;

export const DailyReply = z.object({ date: CalendarDate, resetsAt: Instant, challenges: z.array(Challenge) });
export type DailyReply = z.infer<typeof DailyReply>;
