import type { Replay, ReviewedResult } from "@dawnboard/protocol";
import type { ComponentChildren, VNode } from "preact";
import { GAME_COVERS } from "../../games/registry.ts";
import { ReplayViewer } from "../../replay/ReplayViewer.tsx";
import { commonText } from "../../text/common.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { adminRequest } from "../request.ts";

interface ReplayDialogProps {
  row: ReviewedResult;
  onClose(): void;
  /** The rulings, so that one can be made on seeing the play. */
  children: ComponentChildren;
}

export function ReplayDialog({ row, onClose, children }: ReplayDialogProps): VNode {
  const load = useLoad(async () => {
    const [replay, game] = await Promise.all([
      adminRequest<Replay>("GET", `/admin/attempts/${row.attemptId}/replay`),
      GAME_COVERS[row.challenge.game].load(),
    ]);
    return { game, replays: [replay] };
  });
  return (
    <Dialog title={row.player.name} onClose={onClose}>
      {load.phase === "ready" ? <ReplayViewer {...load.value} /> : <Waiting load={load} />}
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          {commonText().close}
        </button>
        {children}
      </div>
    </Dialog>
  );
}
