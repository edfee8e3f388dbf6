import type { Entry, LeaderboardQuery, LeaderboardReply } from "@dawnboard/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Fault } from "../ui/Fault.tsx";
import { useAction } from "../ui/use-action.ts";
import { useLoad } from "../ui/use-load.ts";
import { Waiting } from "../ui/Waiting.tsx";
import { StandingsTable } from "./StandingsTable.tsx";
import { standingsText } from "./text.ts";
import { useRefresh } from "./use-refresh.ts";

/** Where a page begins. With neither field, at the top. */
export type Place = Omit<LeaderboardQuery, "limit">;

interface BoardProps {
  read(place: Place): Promise<LeaderboardReply>;
  /** Where the rest can be seen. Without it, pages turn in place. */
  moreAt?: string;
  replayOf?(entry: Entry, isMine: boolean): string | undefined;
  /** Goes under the table, and is given the top page as last seen. */
  children?(top: LeaderboardReply): ComponentChildren;
}

interface Shown {
  /** A cursor only leads onward, so the way back is the trail of places that led here. */
  trail: Place[];
  page: LeaderboardReply;
  top: LeaderboardReply;
}

function Pages({ read, moreAt, replayOf, children, first }: BoardProps & { first: LeaderboardReply }): VNode {
  const text = standingsText();
  const [{ trail, page, top }, setShown] = useState<Shown>({ trail: [], page: first, top: first });
  const fetchAt = async (to: Place[]): Promise<Shown> => {
    const fetched = await read(to.at(-1) ?? {});
    return { trail: to, page: fetched, top: to.length === 0 ? fetched : top };
  };
  useRefresh(async () => {
    const fresh = await fetchAt(trail);
    setShown((shown) => (shown.trail === trail ? fresh : shown));
  });

  const wanted = useRef<Place[] | null>(null);
  const turning = useAction(async () => setShown(await fetchAt(wanted.current ?? [])));
  const turn = (label: string, to: Place[]): VNode => {
    const go = (): void => {
      wanted.current = to;
      turning.run();
    };
    return (
      <button type="button" class="button" aria-disabled={turning.isRunning} onClick={go}>
        {label}
      </button>
    );
  };
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!wanted.current) return;
    const own = trail.at(-1)?.around && frame.current?.querySelector("[aria-current]");
    // The button that was pressed may be gone.
    frame.current?.focus({ preventScroll: true });
    (own || frame.current)?.scrollIntoView({ block: own ? "center" : "start" });
  }, [trail]);

  const { entries, me, total, nextCursor } = page;
  if (total === 0 && trail.length === 0) return <p class="soft">{text.empty}</p>;
  const isElsewhere = me && !entries.some(({ player }) => player.id === me.player.id);
  return (
    <div class="board-pages" ref={frame} tabIndex={-1}>
      {!moreAt && (isElsewhere || trail.length > 0) && (
        <div class="actions">
          {trail.length > 0 && turn(text.top, [])}
          {isElsewhere && turn(text.findMe, [...trail, { around: "me" }])}
        </div>
      )}
      <StandingsTable
        entries={entries}
        me={me}
        caption={me ? text.place(me.rank, total) : text.players(total)}
        replayOf={replayOf}
      />
      <Fault code={turning.fault} />
      {(nextCursor || trail.length > 0) && (
        <div class="actions">
          {trail.length > 0 && turn(text.back, trail.slice(0, -1))}
          {nextCursor &&
            (moreAt ? (
              <a class="button" href={moreAt}>
                {text.all}
              </a>
            ) : (
              turn(text.next, [...trail, { cursor: nextCursor }])
            ))}
        </div>
      )}
      {children?.(top)}
    </div>
  );
}

/** Any leaderboard, a page at a time. It keeps itself up to date, and always shows the player's own row. */
export function Board(props: BoardProps): VNode {
  const load = useLoad(() => props.read({}));
  return load.phase === "ready" ? <Pages {...props} first={load.value} /> : <Waiting load={load} />;
}
