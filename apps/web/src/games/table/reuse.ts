// What a move leaves as it was is neither worked out nor drawn again.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** `inputs` is everything that `draw` reads, the current language's words included, and always of one length. */
export type Reuse = (name: string | number, inputs: readonly unknown[], draw: () => VNode) => VNode;

/** Gives a part's last drawing until an input changes. Preact passes over a node that it has already drawn. */
export function useReuse(): Reuse {
  const drawn = useMemo(() => new Map<string | number, [readonly unknown[], VNode]>(), []);
  return (name, inputs, draw) => {
    const last = drawn.get(name);
    if (last?.[0].every((input, at) => input === inputs[at])) return last[1];
    const node = draw();
    drawn.set(name, [inputs, node]);
    return node;
  };
}

/** Makes a fold go on from its last result while the log only grows, so that a late move costs no more than the first. */
export function resuming<Event, Folded>(
  fold: (events: readonly Event[], from?: Folded) => Folded,
): (log: readonly Event[]) => Folded {
  let seen: readonly Event[] = [];
  let folded: Folded | undefined;
  return (log) => {
    folded = seen.every((event, at) => event === log[at]) ? fold(log.slice(seen.length), folded) : fold(log);
    seen = log;
    return folded;
  };
}
