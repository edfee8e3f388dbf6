import type { AccountReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteAccount, EXPORT_URL, signOut } from "../../api/accounts.ts";
import { startAfresh } from "../../player/account.ts";
import { AccountDialog } from "./AccountDialog.tsx";
import { accountText } from "./text.ts";

/** Taking one's data, signing out and deleting. */
export function Leaving({ account }: { account: AccountReply }): VNode {
  const text = accountText();
  const [asked, setAsked] = useState<"signOut" | "delete" | null>(null);
  const leave = async (): Promise<void> => {
    await (asked === "delete" ? deleteAccount() : signOut());
    startAfresh(null, "/");
  };
  const signOutNote = account.hasPassword ? text.signOutMember : text.signOutGuest;
  return (
    <>
      <section class="card">
        <h2>{text.data}</h2>
        <p class="soft">{text.dataNote}</p>
        <div class="actions">
          <a class="button" href={EXPORT_URL} download>
            {text.download}
          </a>
          <button type="button" class="button button-grave" onClick={() => setAsked("delete")}>
            {text.delete}
          </button>
        </div>
      </section>
      <div class="actions">
        <a class="button button-quiet" href="/sign-in">
          {text.otherAccount}
        </a>
        <button type="button" class="button button-quiet" onClick={() => setAsked("signOut")}>
          {text.signOut}
        </button>
      </div>
      {asked && (
        <AccountDialog
          title={text[asked]}
          action={asked === "delete" ? text.deleteForGood : text.signOut}
          act={leave}
          onClose={() => setAsked(null)}
        >
          <p>{asked === "delete" ? text.deleteWarning : signOutNote}</p>
        </AccountDialog>
      )}
    </>
  );
}
