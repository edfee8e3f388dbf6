import type { VNode } from "preact";
import { Refusal } from "../Refusal.tsx";
import { adminDownload } from "../request.ts";
import { useAdminAction } from "../use-admin-action.ts";
import { ResultList } from "./ResultList.tsx";
import { moderationText } from "./text.ts";

/** A card of its own, with its heading. */
export function ChallengeResults({ challengeId }: { challengeId: string }): VNode {
  const text = moderationText();
  const path = `/admin/challenges/${challengeId}/results`;
  const exporting = useAdminAction(() => adminDownload(`${path}.csv`));
  return (
    <section class="card">
      <div class="review-bar">
        <h2>{text.results}</h2>
        <button type="button" class="button" aria-disabled={exporting.isRunning} onClick={exporting.run}>
          {text.exportCsv}
        </button>
      </div>
      <Refusal error={exporting.error} />
      <ResultList key={path} path={path} naming="player" whenEmpty={text.noResults} />
    </section>
  );
}
