import type { VNode } from "preact";
import { Icon } from "../../ui/Icon.tsx";
import { hintText } from "./hint-text.ts";

export function Stepper({ at, count, onTurn }: { at: number; count: number; onTurn(to: number): void }): VNode {
  const text = hintText();
  const button = (to: number, label: string, icon: "back" | "forward"): VNode => {
    const isOff = to < 0 || to >= count;
    return (
      <button type="button" class="button" aria-label={label} aria-disabled={isOff} onClick={() => isOff || onTurn(to)}>
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div class="sudoku-stepper">
      {button(at - 1, text.previous, "back")}
      {button(at + 1, text.next, "forward")}
    </div>
  );
}
