import type { VNode } from "preact";
import { asFailure } from "../api/failure.ts";
import { errorText } from "../text/errors.ts";
import { AdminFailure } from "./request.ts";

/** Why a request failed, if it did: in the organiser's language, then in the server's more exact words. */
export function Refusal({ error }: { error: unknown }): VNode | null {
  if (!error) return null;
  return (
    <div class="admin-refusal" role="alert">
      <strong>{errorText()[asFailure(error).code]}</strong>
      {error instanceof AdminFailure && error.message && <p lang="en">{error.message}</p>}
    </div>
  );
}
