import "./frame.css";
import "./keypad.css";
import type { ComponentChildren, VNode } from "preact";
import { Ticking } from "../clock/Ticking.tsx";
import type { Coaching, GameView } from "../games/game-view.ts";
import { gameName } from "../games/registry.ts";
import { useArrival } from "../shell/use-arrival.ts";
import { commonText } from "../text/common.ts";
import { Icon } from "../ui/Icon.tsx";
import { GiveUp } from "./GiveUp.tsx";
import { HelpButton } from "./HelpButton.tsx";
import type { PlaySession } from "./session.ts";
import { playText } from "./text.ts";

interface PlayFrameProps {
  game: GameView;
  session: PlaySession;
  subtitle: string;
  /** Where the back arrow leads. */
  exit: string;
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
  /** A few words beside the tally. */
  status?: ComponentChildren;
  /** A strip under the tally, or a column beside the board on a wide screen. */
  aside?: ComponentChildren;
}

/** The whole screen during play, for any game and any session. It never scrolls: the board takes what is left. */
export function PlayFrame(props: PlayFrameProps): VNode {
  const { game, session, subtitle, exit, giveUpWarning, hasHints = true, status, aside } = props;
  const { isPractice = false, isPaused = false, coaching, controls } = props;
  const text = playText();
  const name = gameName(game.rules.id);
  const main = useArrival(`${name} · ${subtitle}`);
  const state = session.state.value;
  const mistakes = game.rules.mistakes(state.board, state.play.position);
  return (
    <main ref={main} tabIndex={-1} class="play" data-paused={isPaused}>
      <header class="play-header">
        <a class="button button-quiet" href={exit} aria-label={text.leave}>
          <Icon name="back" />
        </a>
        <div>
          <h1>{name}</h1>
          <p>{subtitle}</p>
        </div>
        {!coaching && <Ticking readMs={() => session.elapsedMs()} label={text.clock} />}
        {controls}
        {!coaching && <HelpButton game={game.rules.id} />}
        {giveUpWarning && (
          <GiveUp
            warning={giveUpWarning}
            reveals={isPractice}
            isOff={state.isLocked}
            onConfirm={() => session.move({ type: "give-up" })}
          />
        )}
      </header>
      <div class="play-tally">
        <p>
          {commonText().mistakes(mistakes)}
          {hasHints && ` · ${commonText().hints(state.play.hints)}`}
        </p>
        {status}
      </div>
      {aside && <aside class="play-aside">{aside}</aside>}
      <game.Table
        state={state}
        hasHints={hasHints}
        isPractice={isPractice}
        coaching={coaching}
        onMove={(move) => !isPaused && session.move(move)}
      />
    </main>
  );
}
