import type { VNode } from "preact";
import type { FailureCode } from "../api/failure.ts";
import { errorText } from "../text/errors.ts";

/** Why a request failed, if it did. */
export function Fault({ code }: { code: FailureCode | null }): VNode | null {
  return (
    code && (
      <p class="fault" role="alert">
        {errorText()[code]}
      </p>
    )
  );
}
