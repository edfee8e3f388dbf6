import type { VNode } from "preact";
import { fetchRoom } from "../../api/races.ts";
import { loadSession, player } from "../../player/session.ts";
import { type OpenPractice, openPractice } from "../../practice/open-practice.ts";
import { Practice } from "../../practice/Practice.tsx";
import { practiceText } from "../../practice/text.ts";
import { httpTransport } from "../../queue/http-transport.ts";
import { Redirect } from "../../routing/Redirect.tsx";
import type { ScreenProps } from "../../routing/routes.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { commonText } from "../../text/common.ts";
import { useLoad } from "../../ui/use-load.ts";

/** Null unless the race is over and left this player's board unsolved. */
async function carryOn(code: string): Promise<OpenPractice | null> {
  const [{ room }] = await Promise.all([fetchRoom(code), loadSession()]);
  const seat = room.players.find(({ id }) => id === player.peek()?.id);
  if (!seat?.attemptId || seat.status === "solved") return null;
  const { game, board, events, startedAt, endedAt } = await httpTransport(seat.attemptId).fetchAttempt();
  const soFar = {
    events: events.filter(({ type }) => type !== "give-up"),
    elapsedMs: Math.max(0, Date.parse(endedAt ?? startedAt) - Date.parse(startedAt)),
  };
  return openPractice(`race:${seat.attemptId}`, { game, board }, soFar);
}

/** A race's board as practice, from where the player had got to. */
export default function RacePracticeScreen({ params: { code = "" } }: ScreenProps): VNode {
  const load = useLoad(() => carryOn(code));
  const exit = `/race/${code}`;
  return (
    <LoadedScreen load={load}>
      {(practice) =>
        practice ? (
          <Practice {...practice} subtitle={commonText().practice} exit={exit} onAgain={load.reload}>
            <a class="button button-main button-wide" href={exit}>
              {practiceText().backToResult}
            </a>
          </Practice>
        ) : (
          <Redirect to={exit} />
        )
      }
    </LoadedScreen>
  );
}
