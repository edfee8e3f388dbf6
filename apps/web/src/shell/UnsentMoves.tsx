import type { VNode } from "preact";
import { openQueues } from "../queue/open-queues.ts";
import { currentPath } from "../routing/location.ts";
import { errorText } from "../text/errors.ts";
import { Icon } from "../ui/Icon.tsx";
import { shellText } from "./text.ts";

/** Says, on any screen, that moves have not reached the server or never will. */
export function UnsentMoves(): VNode[] {
  const text = shellText();
  return openQueues.value.flatMap((queue) => {
    const { attempt, pending, isStalled, droppedBy } = queue.state.value;
    if (!droppedBy && !(isStalled && pending.length > 0)) return [];
    const path = `/challenges/${attempt.challengeId}`;
    return (
      <p key={attempt.id} class="note" role="status">
        <Icon name={droppedBy ? "alert" : "offline"} />
        <span>
          {droppedBy ? `${text.dropped} ${errorText()[droppedBy]}` : text.unsent(pending.length)}{" "}
          {currentPath.value !== path && <a href={path}>{text.open}</a>}
        </span>
      </p>
    );
  });
}
