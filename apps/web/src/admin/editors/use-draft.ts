import { useState } from "preact/hooks";
import type { Shelf } from "../../storage/shelf.ts";

export interface DraftHistory<Draft> {
  draft: Draft;
  canUndo: boolean;
  change(next: Draft): void;
  /** Carries on the last change, so that one undo takes back both. */
  amend(next: Draft): void;
  undo(): void;
}

const UNDO_DEPTH = 200;
const NAME = "draft";

/** A draft that outlives the page, and an undo history that does not. */
export function useDraft<Draft>(store: Shelf<Draft>, blank: Draft): DraftHistory<Draft> {
  const [{ draft, past }, setState] = useState(() => ({ draft: store.read(NAME) ?? blank, past: [] as Draft[] }));
  const keep = (next: Draft, earlier: Draft[]): void => {
    store.write(NAME, next);
    setState({ draft: next, past: earlier.slice(-UNDO_DEPTH) });
  };
  return {
    draft,
    canUndo: past.length > 0,
    change: (next) => keep(next, [...past, draft]),
    amend: (next) => keep(next, past),
    undo: () => keep(past.at(-1) ?? draft, past.slice(0, -1)),
  };
}
