import { REFUSAL_CODES } from "@dawnboard/engine";
import { z } from "zod";
import { ERROR_STATUS, type RequestErrorCode } from "./error-codes.ts";

export const ErrorDetail = z
  .object({
    code: z.enum([...(Object.keys(ERROR_STATUS) as RequestErrorCode[]), ...REFUSAL_CODES]),
    message: z.string().meta({ description: "Names the cause, in English." }),
    index: z.int().optional().meta({ description: "The place in its batch of the move at fault, from 0." }),
  })
  .meta({ id: "ErrorDetail" });
export type ErrorDetail = z.infer<typeof ErrorDetail>;

export const ErrorReply = z.object({ error: ErrorDetail }).meta({ id: "Error" });
export type ErrorReply = z.infer<typeof ErrorReply>;
