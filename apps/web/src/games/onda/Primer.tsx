import "./primer.css";
import { field } from "@dawnboard/engine/onda";
import type { VNode } from "preact";
import { Icon } from "../../ui/Icon.tsx";
import { Board } from "./Board.tsx";
import { ondaText } from "./text.ts";

const STONE = { cell: 12, value: 3 };
const EXAMPLE = { size: 5, targets: field(5, [STONE]), stones: [STONE.value] };

export function Primer(): VNode {
  return (
    <div class="onda-primer">
      <div aria-hidden="true">
        <Board board={EXAMPLE} placed={[]} />
        <Icon name="next" />
        <Board board={EXAMPLE} placed={[STONE]} />
      </div>
      <p>{ondaText().primer}</p>
    </div>
  );
}
