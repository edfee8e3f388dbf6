import "../../player/account.css";
import type { VNode } from "preact";
import { loadAccount } from "../../player/account.ts";
import { NameButton } from "../../player/NameButton.tsx";
import { player } from "../../player/session.ts";
import { playerText } from "../../player/text.ts";
import { Redirect } from "../../routing/Redirect.tsx";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { DevicesCard } from "./DevicesCard.tsx";
import { Leaving } from "./Leaving.tsx";
import { PasswordCard } from "./PasswordCard.tsx";
import { accountText } from "./text.ts";

export default function AccountScreen(): VNode {
  const { account: title, change } = playerText();
  const load = useLoad(loadAccount);
  const name = player.value?.name;
  return (
    <LoadedScreen load={load}>
      {(account) =>
        account ? (
          <Page title={title}>
            <PageHeading eyebrow={title} title={name ?? account.player.name} />
            <div class="actions">
              <a class="button" href="/profile">
                {accountText().profile}
              </a>
              <NameButton isQuiet={false}>{change}</NameButton>
            </div>
            <PasswordCard account={account} onChange={load.reload} />
            <DevicesCard devices={account.devices} onChange={load.reload} />
            <Leaving account={account} />
          </Page>
        ) : (
          <Redirect to="/sign-in" />
        )
      }
    </LoadedScreen>
  );
}
