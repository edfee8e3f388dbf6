import { z } from "zod";
import { CalendarDate, GameName, Id, Instant, plainText } from "./basics.ts";
import { TotalEntry } from "./leaderboards.ts";
import { LEAGUE_LIMITS } from "./limits.ts";
import { Player } from "./players.ts";

export const LeagueNameBody = z.object({
  name: plainText(LEAGUE_LIMITS.nameLength).refine(
    (name) => /[^\p{Z}\p{Default_Ignorable_Code_Point}]/u.test(name),
    "it cannot be blank",
  ),
});

export const InvitationParams = z.object({ code: z.string().max(32) });
export const MemberParams = z.object({ id: Id, playerId: Id });

const toPlay = z.array(GameName).meta({ description: "Today's dailies that the player has yet to solve or give up." });

export const LeagueMember = z.object({ player: Player, joinedAt: Instant, toPlay }).meta({ id: "LeagueMember" });
export type LeagueMember = z.infer<typeof LeagueMember>;

export const League = z
  .object({
    id: Id,
    name: z.string(),
    code: z.string(),
    inviteUrl: z.string(),
    ownerId: Id,
    today: CalendarDate,
    members: z.array(LeagueMember).meta({ description: "The longest-standing first." }),
  })
  .meta({ id: "League" });
export type League = z.infer<typeof League>;

export const LeagueSummary = z
  .object({ id: Id, name: z.string(), owner: Player, memberCount: z.int() })
  .meta({ id: "LeagueSummary" });
export type LeagueSummary = z.infer<typeof LeagueSummary>;

export const LeaguesReply = z.object({ leagues: z.array(LeagueSummary) });
export type LeaguesReply = z.infer<typeof LeaguesReply>;

export const LeagueInvitation = z.object({
  name: z.string(),
  ownerName: z.string(),
  memberCount: z.int(),
  leagueId: Id.nullable().meta({ description: "Null unless the caller is already a member." }),
});
export type LeagueInvitation = z.infer<typeof LeagueInvitation>;

export const LeaguePeriod = z.enum(["day", "week", "month"]);
export type LeaguePeriod = z.infer<typeof LeaguePeriod>;

export const LeagueTableQuery = z.object({
  period: LeaguePeriod.default("day"),
  game: GameName.optional().meta({ description: "Without it, every game counts." }),
  date: CalendarDate.refine((date) => date >= "1970-01-01", "it cannot be before 1970")
    .optional()
    .meta({ description: "Any day of the period. Today by default." }),
});
export type LeagueTableQuery = z.infer<typeof LeagueTableQuery>;

export const LeagueEntry = TotalEntry.extend({
  recordings: z
    .array(z.object({ challengeId: Id, game: GameName }))
    .meta({ description: "In a day's table, the member's solves whose challenge is final, and so can be replayed." }),
}).meta({ id: "LeagueEntry" });
export type LeagueEntry = z.infer<typeof LeagueEntry>;

export const LeagueTable = z.object({ from: CalendarDate, to: CalendarDate, entries: z.array(LeagueEntry) });
export type LeagueTable = z.infer<typeof LeagueTable>;
