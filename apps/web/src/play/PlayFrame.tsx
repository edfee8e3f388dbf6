import "./frame.css";
import "./keypad.css";
import type { GameId } from "@dawnboard/engine";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { gameName } from "../games/registry.ts";
import { type Coaching, type GameView, mistakesShown } from "../games/table/game-view.ts";
import { commonText } from "../lib/common-text.ts";
import { catalogue } from "../lib/language.ts";
import { useLoad } from "../lib/tasks.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { ShellContext, useArrival } from "../ui/Page.tsx";
import { Ticking } from "../ui/Ticking.tsx";
import { Waiting } from "../ui/Waiting.tsx";
import { type PlaySession, usePart } from "./session.ts";
import { useUnfolding } from "./unfolding.tsx";

const playText = catalogue({
  en: {
    leave: "Leave the board",
    clock: "Time",
    clockRuns: "The clock keeps running.",
    giveUp: { label: "Give up", question: "Give up?" },
    solve: { label: "Solve", question: "Show the solution?" },
    keepPlaying: "Keep playing",
  },
  fr: {
    leave: "Quitter la grille",
    clock: "Temps",
    clockRuns: "Le chrono continue de tourner.",
    giveUp: { label: "Abandonner", question: "Abandonner\u00a0?" },
    solve: { label: "Résoudre", question: "Afficher la solution\u00a0?" },
    keepPlaying: "Continuer",
  },
});

interface GiveUpProps {
  warning: string;
  /** The solution follows at once, so the button is called Solve. */
  reveals: boolean;
  session: PlaySession;
}

function GiveUp({ warning, reveals, session }: GiveUpProps): VNode {
  const text = playText();
  const isOff = usePart(session, (state) => state.isLocked);
  const { label, question } = reveals ? text.solve : text.giveUp;
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    session.move({ type: "give-up" });
  };
  return (
    <>
      <button
        type="button"
        class="button button-quiet play-give-up"
        title={label}
        aria-label={label}
        aria-disabled={isOff}
        onClick={() => setAsking(!isOff)}
      >
        <Icon name={reveals ? "eye" : "flag"} />
        {reveals && <small>{label}</small>}
      </button>
      {isAsking && (
        <Dialog title={question} onClose={close}>
          <p>{warning}</p>
          <div class="actions">
            <button type="button" class="button" onClick={close}>
              {text.keepPlaying}
            </button>
            <button type="button" class="button button-main" onClick={confirm}>
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function LazyArticle({ game }: { game: GameId }): VNode {
  const load = useLoad(() => import("./help/HelpArticle.tsx"));
  return load.phase === "ready" ? <load.value.HelpArticle game={game} /> : <Waiting load={load} />;
}

/** Help opens over the board, so that nobody leaves a race or an attempt to read it. */
function HelpButton({ game }: { game: GameId }): VNode {
  const text = playText();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        class="button button-quiet"
        title={commonText().help}
        aria-label={commonText().help}
        onClick={() => setOpen(true)}
      >
        <Icon name="help" />
      </button>
      {isOpen && (
        <Dialog title={commonText().help} onClose={close}>
          <div class="play-help-bar">
            <p>{text.clockRuns}</p>
            <button type="button" class="button" onClick={close}>
              {commonText().close}
            </button>
          </div>
          <LazyArticle game={game} />
        </Dialog>
      )}
    </>
  );
}

interface PlayFrameProps {
  game: GameView;
  session: PlaySession;
  subtitle: string;
  /** Where the back arrow leads. */
  exit: string;
  /** Called in place of following the back arrow, where leaving costs something. */
  onLeave?(): void;
  /** What giving up means here. Without it, the player cannot. */
  giveUpWarning?: string;
  hasHints?: boolean;
  isPractice?: boolean;
  /** The board is hidden and takes no move. */
  isPaused?: boolean;
  /** Makes it a tutorial, which has no clock. */
  coaching?: Coaching;
  /** Buttons beside the clock. */
  controls?: ComponentChildren;
  /** Stands in for the count of mistakes. */
  untold?: string;
  /** A few words beside the tally. */
  status?: ComponentChildren;
  /** A strip under the tally, or a column beside the board on a wide screen. */
  aside?: ComponentChildren;
}

function Tally({ game, session, untold, hasHints = true }: PlayFrameProps): VNode {
  const text = commonText();
  const mistakes = usePart(session, ({ board, play }) => mistakesShown(game, board, play.position));
  const hints = usePart(session, ({ play }) => play.hints);
  return (
    <p>
      {untold ?? text.mistakes(mistakes)}
      {hasHints && ` · ${text.hints(hints)}`}
    </p>
  );
}

function GameTable({ game, session, hasHints = true, isPractice = false, isPaused, coaching }: PlayFrameProps): VNode {
  const table = useUnfolding(game, session);
  return (
    <game.Table
      {...table}
      hasHints={hasHints}
      isPractice={isPractice}
      coaching={coaching}
      onMove={(move) => !isPaused && table.onMove(move)}
    />
  );
}

/**
 * The whole screen during play, for any game and any session. It never scrolls: the board takes what is left.
 * Only its parts read the session, so that a move does not draw it again.
 */
export function PlayFrame(props: PlayFrameProps): VNode {
  const { game, session, subtitle, exit, giveUpWarning, status, aside } = props;
  const { isPractice = false, isPaused = false, coaching, controls } = props;
  const text = playText();
  const name = gameName(game.rules.id);
  const main = useArrival(`${name} · ${subtitle}`);
  const shell = useContext(ShellContext);
  const leave = (event: Event): void => {
    if (props.onLeave) event.preventDefault();
    props.onLeave?.();
  };
  return (
    <main
      ref={main}
      tabIndex={-1}
      class={game.hasKeypad ? "play has-keypad" : "play"}
      data-paused={isPaused}
      data-keeps-keys
    >
      <header class="play-header">
        <a class="button button-quiet" href={exit} aria-label={text.leave} onClick={leave}>
          <Icon name="back" />
        </a>
        <div>
          <h1>{name}</h1>
          <p>{subtitle}</p>
        </div>
        {!coaching && <Ticking readMs={() => session.elapsedMs()} label={text.clock} />}
        {controls}
        {!coaching && <HelpButton game={game.rules.id} />}
        {giveUpWarning && <GiveUp warning={giveUpWarning} reveals={isPractice} session={session} />}
      </header>
      <div class="play-tally">
        <Tally {...props} />
        {shell && <shell.BoardNotices />}
        {status}
      </div>
      {aside && <aside class="play-aside">{aside}</aside>}
      <GameTable {...props} />
    </main>
  );
}
