import "../../race/race.css";
import "../room/lobby/lobby.css";
import "./leagues.css";
import type { League } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchLeague } from "../../api/leagues.ts";
import { player } from "../../player/session.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { onReturn } from "../../shell/on-return.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { Invitation } from "../../ui/Invitation.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { NotFoundScreen } from "../not-found/NotFoundScreen.tsx";
import { Members } from "./Members.tsx";
import { Tables } from "./Tables.tsx";
import { leagueText } from "./text.ts";
import { unlessMissing } from "./unless-missing.ts";
import { YetToPlay } from "./YetToPlay.tsx";

const REFRESH_MS = 15_000;

function LeaguePage({ league, reload }: { league: League; reload(): void }): VNode {
  const text = leagueText();
  const isOwner = league.ownerId === player.value?.id;
  // A founder's first job is to invite. It is decided once, so that the page does not jump when a friend joins.
  const [invitesFirst] = useState(league.members.length === 1);
  const invitation = (
    <div class="league-invitation">
      <Invitation key={league.code} label={text.invite} code={league.code} url={league.inviteUrl} />
    </div>
  );
  return (
    <Page title={league.name} isWide>
      <div class="league-heading">
        <PageHeading eyebrow={text.memberCount(league.members.length)} title={league.name} />
      </div>
      <div class="columns">
        <div class="column">
          {invitesFirst && invitation}
          <Tables league={league} canExport={isOwner} />
        </div>
        <div class="column">
          <YetToPlay members={league.members} />
          {!invitesFirst && invitation}
          <Members league={league} isOwner={isOwner} onChange={reload} />
          <a class="button" href="/leagues">
            {text.all}
          </a>
        </div>
      </div>
    </Page>
  );
}

export default function LeagueScreen({ params: { id = "" } }: ScreenProps): VNode {
  const load = useLoad(() => unlessMissing(fetchLeague(id)));
  const { reload } = load;
  useEffect(() => onReturn(reload), [reload]);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);
  return (
    <LoadedScreen load={load}>
      {(league) => (league ? <LeaguePage league={league} reload={reload} /> : <NotFoundScreen />)}
    </LoadedScreen>
  );
}
