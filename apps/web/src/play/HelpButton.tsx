import type { GameId } from "@dawnboard/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { learningText } from "../learning/text.ts";
import { commonText } from "../text/common.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useLoad } from "../ui/use-load.ts";
import { Waiting } from "../ui/Waiting.tsx";

function LazyArticle({ game }: { game: GameId }): VNode {
  const load = useLoad(() => import("../learning/HelpArticle.tsx"));
  return load.phase === "ready" ? <load.value.HelpArticle game={game} /> : <Waiting load={load} />;
}

/** Help opens over the board, so that nobody leaves a race or an attempt to read it. */
export function HelpButton({ game }: { game: GameId }): VNode {
  const text = learningText();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        class="button button-quiet"
        title={text.help}
        aria-label={text.help}
        onClick={() => setOpen(true)}
      >
        <Icon name="help" />
      </button>
      {isOpen && (
        <Dialog title={text.help} onClose={close}>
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
