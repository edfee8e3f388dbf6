import { z } from "zod";
import { LoggedChallenge } from "./admin-log.ts";
import { Result } from "./attempts.ts";
import { Id, Instant, plainText } from "./basics.ts";
import { MODERATION_PAGE, REASON_LENGTH } from "./limits.ts";
import { Player } from "./players.ts";

export const Ruling = z.enum(["approve", "reject", "disqualify", "hold"]).meta({
  id: "Ruling",
  description: "`approve` ranks a result, `hold` queues it, and the other two leave it unranked.",
});
export type Ruling = z.infer<typeof Ruling>;

const Reason = plainText(REASON_LENGTH).optional();
const Paging = z.object({ offset: z.coerce.number().int().min(0).max(1e9).default(0) });

export const ReviewedResult = z
  .object({
    attemptId: Id,
    player: Player,
    isBanned: z.boolean(),
    challenge: LoggedChallenge,
    result: Result,
    moveCount: z.int(),
    finishedAt: Instant,
    isLate: z.boolean().meta({ description: "A late result takes no decision." }),
    decision: z.object({ verdict: Ruling, reason: z.string().nullable() }).nullable(),
  })
  .meta({ id: "ReviewedResult" });
export type ReviewedResult = z.infer<typeof ReviewedResult>;

export const ReviewQuery = Paging;
export const ReviewReply = z.object({ results: z.array(ReviewedResult), total: z.int() });
export type ReviewReply = z.infer<typeof ReviewReply>;

export const DecisionRequest = z.object({
  attemptIds: z.array(Id).min(1).max(MODERATION_PAGE),
  verdict: Ruling,
  reason: Reason.meta({ description: "Published in the challenge's archive." }),
});
export type DecisionRequest = z.infer<typeof DecisionRequest>;

export const DecisionReply = z.object({
  changed: z.int().meta({ description: "Results that already stood that way are left alone." }),
});
export type DecisionReply = z.infer<typeof DecisionReply>;

export const ReviewedPlayer = z
  .object({ ...Player.shape, createdAt: Instant, bannedAt: Instant.nullable(), solves: z.int() })
  .meta({ id: "ReviewedPlayer" });
export type ReviewedPlayer = z.infer<typeof ReviewedPlayer>;

export const PlayerSearchQuery = Paging.extend({
  search: plainText(100).optional().meta({ description: "Part of a name or of a look-alike, or a whole id." }),
  only: z.enum(["banned"]).optional(),
});
export type PlayerSearchQuery = z.infer<typeof PlayerSearchQuery>;

export const PlayerSearchReply = z.object({ players: z.array(ReviewedPlayer), total: z.int() });
export type PlayerSearchReply = z.infer<typeof PlayerSearchReply>;

export const BanRequest = z.object({ reason: Reason.meta({ description: "Kept in the admin log only." }) });
