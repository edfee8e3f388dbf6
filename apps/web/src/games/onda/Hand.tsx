import "./hand.css";
import type { VNode } from "preact";
import { ondaText } from "./text.ts";

interface HandProps {
  /** Every stone of the board, so that a spent one leaves its place and nothing shifts under a finger. */
  stones: readonly number[];
  left: readonly number[];
  chosen: number | null;
  onChoose(value: number): void;
}

export function Hand({ stones, left, chosen, onChoose }: HandProps): VNode {
  const text = ondaText();
  return (
    <fieldset class="onda-hand" aria-label={text.hand}>
      {[...new Set(stones)].map((value) => {
        const count = left.filter((stone) => stone === value).length;
        return (
          <button
            key={value}
            type="button"
            aria-label={text.inHand(value, count)}
            aria-pressed={value === chosen}
            aria-disabled={count === 0}
            onClick={() => onChoose(value)}
          >
            {value}
            {count > 1 && <small> ×{count}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}
