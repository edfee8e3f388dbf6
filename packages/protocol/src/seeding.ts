import { MAX_LEVEL } from "@dawnboard/engine";
import { z } from "zod";
import { Board } from "./attempts.ts";
import { GameName, plainText } from "./basics.ts";
import { Challenge } from "./challenges.ts";
import { TITLE_LENGTH } from "./limits.ts";

const Moment = z.iso
  .datetime({ offset: true })
  .refine((text) => /^(19[7-9]|2\d\d)\d/.test(text), "the year must be from 1970 to 2999");

export const NewChallengeRequest = z.object({
  game: GameName,
  title: plainText(TITLE_LENGTH).nullish(),
  opensAt: Moment,
  closesAt: Moment,
  level: z.int().min(1).max(MAX_LEVEL),
});
export type NewChallengeRequest = z.infer<typeof NewChallengeRequest>;

export const SeededChallenge = Challenge.extend({ board: Board }).meta({ id: "SeededChallenge" });
export type SeededChallenge = z.infer<typeof SeededChallenge>;
