import "./account.css";
import type { AccountReply } from "@dawnboard/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Fault } from "../ui/Fault.tsx";
import { useAction } from "../ui/use-action.ts";
import { secretsText } from "./secrets-text.ts";

interface SignInFormProps {
  /** Who this device is now. */
  holder: AccountReply | null;
  reloadHolder(): void;
  action: string;
  signIn(leaveGuest: boolean): Promise<void>;
  children?: ComponentChildren;
}

/** Any way of signing in. It says first what becomes of a guest whose results this device holds. */
export function SignInForm({ holder, reloadHolder, action, signIn, children }: SignInFormProps): VNode {
  const text = secretsText();
  const [agrees, setAgrees] = useState(false);
  const signing = useAction(() => signIn(agrees));
  // Another tab may have earned a result since this one asked.
  useEffect(() => {
    if (signing.fault === "guest-has-results") reloadHolder();
  }, [signing.fault, reloadHolder]);
  const submit = (event: Event): void => {
    event.preventDefault();
    signing.run();
  };
  return (
    <form class="form" onSubmit={submit}>
      {children}
      {holder && !holder.hasPassword && holder.results > 0 ? (
        <div class="note guest-warning">
          <p>{text.guestStays(holder.player.name, holder.results)}</p>
          <a href="/account">{text.protectGuest}</a>
          <label>
            <input type="checkbox" required checked={agrees} onChange={() => setAgrees(!agrees)} />
            {text.leaveGuest}
          </label>
        </div>
      ) : (
        holder && <p class="note">{text.replaces(holder.player.name)}</p>
      )}
      <Fault code={signing.fault} />
      <button type="submit" class="button button-main" aria-disabled={signing.isRunning}>
        {action}
      </button>
    </form>
  );
}
