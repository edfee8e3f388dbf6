import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { errorText } from "../text/errors.ts";
import { useAction } from "../ui/use-action.ts";
import { signIn } from "./request.ts";
import { adminText } from "./text.ts";

export function TokenForm(): VNode {
  const text = adminText();
  const token = useSignal("");
  const { run, isRunning, fault } = useAction(() => signIn(token.value.trim()));
  const submit = (event: Event): void => {
    event.preventDefault();
    run();
  };
  return (
    <form class="card form" onSubmit={submit}>
      <label>
        {text.token}
        <input
          type="password"
          required
          autocomplete="current-password"
          value={token.value}
          onInput={(event) => {
            token.value = event.currentTarget.value;
          }}
        />
      </label>
      {fault && (
        <p class="fault" role="alert">
          {fault === "unauthenticated" ? text.wrongToken : errorText()[fault]}
        </p>
      )}
      <button type="submit" class="button button-main" aria-disabled={isRunning}>
        {text.signIn}
      </button>
      <p class="soft admin-small">{text.tokenHelp}</p>
    </form>
  );
}
