import "./profile.css";
import type { GameId } from "@dawnboard/engine";
import type { ProfileReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { fetchProfile } from "../../api/history.ts";
import { Calendar } from "../../history/Calendar.tsx";
import { GameChoice } from "../../history/GameChoice.tsx";
import { loadSession, player } from "../../player/session.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { shellText } from "../../shell/text.ts";
import { commonText } from "../../text/common.ts";
import { formatDuration, formatNumber } from "../../text/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { DifficultyChart } from "./DifficultyChart.tsx";
import { PlayedList } from "./PlayedList.tsx";
import { profileText } from "./text.ts";

async function loadProfile(): Promise<ProfileReply | null> {
  await loadSession();
  return player.peek() && fetchProfile();
}

function Figures({ profile, game }: { profile: ProfileReply; game: GameId }): VNode {
  const text = profileText();
  const streak = profile.streaks.find((each) => each.game === game);
  const tallies = profile.tallies.filter((each) => each.game === game);
  const figures: [string, number][] = [
    [text.streak, streak?.current ?? 0],
    [text.bestStreak, streak?.best ?? 0],
    [text.solved, tallies.reduce((sum, { solves }) => sum + solves, 0)],
  ];
  return (
    <section class="card profile-figures">
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatNumber(value)}</dd>
          </div>
        ))}
      </dl>
      {tallies.length > 0 && (
        <>
          <DifficultyChart
            title={text.meanScore}
            tallies={tallies}
            read={({ meanScore, bestScore }) => ({ mean: meanScore, best: bestScore })}
            format={formatNumber}
          />
          <DifficultyChart
            title={text.meanTime}
            tallies={tallies}
            read={({ meanDurationMs, bestDurationMs }) => ({ mean: meanDurationMs, best: bestDurationMs })}
            format={formatDuration}
          />
        </>
      )}
    </section>
  );
}

export default function ProfileScreen(): VNode {
  const title = shellText().sections.profile;
  return (
    <LoadedScreen load={useLoad(loadProfile)}>
      {(profile) => (
        <Page title={title} isWide={profile !== null}>
          <PageHeading eyebrow={title} title={player.value?.name ?? profileText().welcome} />
          {profile ? (
            <>
              <GameChoice>
                {(game) => (
                  <div class="columns">
                    <Figures profile={profile} game={game} />
                    <Calendar game={game} />
                  </div>
                )}
              </GameChoice>
              <PlayedList />
            </>
          ) : (
            <section class="card state">
              <Icon name="sun" />
              <p>{profileText().nothingYet}</p>
              <a class="button button-main" href="/">
                {commonText().home}
              </a>
            </section>
          )}
        </Page>
      )}
    </LoadedScreen>
  );
}
