import type { Player } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { previewTransfer, signInByTransfer } from "../../api/accounts.ts";
import { asFailure } from "../../api/failure.ts";
import { loadAccount, startAfresh } from "../../player/account.ts";
import { SignInForm } from "../../player/SignInForm.tsx";
import { secretsText } from "../../player/secrets-text.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { Fault } from "../../ui/Fault.tsx";
import { useLoad } from "../../ui/use-load.ts";

async function ownerOf(code: string): Promise<Player | null> {
  try {
    return (await previewTransfer(code)).player;
  } catch (error) {
    if (asFailure(error).code === "wrong-code") return null;
    throw error;
  }
}

/** Opening the link uses nothing up, since a messenger may open it for a preview. One press does. */
export default function TransferScreen({ params: { code = "" } }: ScreenProps): VNode {
  const text = secretsText();
  const load = useLoad(() => Promise.all([ownerOf(code), loadAccount()]));
  const signIn = async (leaveGuest: boolean): Promise<void> => {
    startAfresh((await signInByTransfer({ code, leaveGuest })).player.id, "/");
  };
  return (
    <LoadedScreen load={load}>
      {([owner, holder]) => (
        <Page title={text.transfer}>
          <PageHeading eyebrow={text.welcome} title={text.transfer} />
          <section class="card">
            {owner ? (
              <SignInForm
                holder={holder?.player.id === owner.id ? null : holder}
                reloadHolder={load.reload}
                action={text.continueAs(owner.name)}
                signIn={signIn}
              >
                <p class="soft">{text.transferWarning}</p>
              </SignInForm>
            ) : (
              <>
                <Fault code="wrong-code" />
                <p class="soft">{text.transferHelp}</p>
              </>
            )}
          </section>
          <a class="button button-quiet" href="/sign-in">
            {text.otherWay}
          </a>
        </Page>
      )}
    </LoadedScreen>
  );
}
