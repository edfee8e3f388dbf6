import { asFailure, type FailureCode } from "../../api/failure.ts";

const MISSING: FailureCode[] = ["not-found", "invalid-input", "unauthenticated"];

/** Null in place of what the server does not know, or will not show to this player. */
export async function unlessMissing<Found>(asked: Promise<Found>): Promise<Found | null> {
  try {
    return await asked;
  } catch (error) {
    if (MISSING.includes(asFailure(error).code)) return null;
    throw error;
  }
}
