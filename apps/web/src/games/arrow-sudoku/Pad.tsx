import "./pad.css";
import { type ArrowPosition, CELLS, digitIn, isRight } from "@dawnboard/engine/arrow-sudoku";
import type { VNode } from "preact";
import { Icon } from "../../ui/Icon.tsx";
import type { Mode } from "./entry.ts";
import { arrowText } from "./text.ts";

interface PadProps {
  position: ArrowPosition;
  mode: Mode;
  isAdding: boolean;
  onMode(mode: Mode): void;
  onAdding(isAdding: boolean): void;
  onDigit(digit: number): void;
  onErase(): void;
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MODES = ["digit", "centre", "corner"] as const;

export function Pad({ position, mode, isAdding, onMode, onAdding, onDigit, onErase }: PadProps): VNode {
  const text = arrowText();
  const answers = CELLS.filter((cell) => isRight(position, cell)).map((cell) => digitIn(position, cell));
  return (
    <div class="sudoku-pad">
      <fieldset class="sudoku-keys" aria-label={text.digits} data-mode={mode}>
        {DIGITS.map((digit) => {
          const left = 9 - answers.filter((answer) => answer === digit).length;
          return (
            <button
              key={digit}
              type="button"
              aria-label={text.key(digit, left)}
              data-finished={left === 0}
              onClick={() => onDigit(digit)}
            >
              <span>{digit}</span> <small>{left === 0 ? <Icon name="check" /> : left}</small>
            </button>
          );
        })}
      </fieldset>
      <div class="sudoku-switches">
        <fieldset aria-label={text.mode}>
          {MODES.map((each) => (
            <button
              key={each}
              type="button"
              title={text.modeTips[each]}
              aria-pressed={each === mode}
              onClick={() => onMode(each === mode ? "digit" : each)}
            >
              <Icon name={each} />
              {text.modes[each]}
            </button>
          ))}
        </fieldset>
        <button type="button" title={text.severalTip} aria-pressed={isAdding} onClick={() => onAdding(!isAdding)}>
          <Icon name="several" />
          {text.several}
        </button>
        <button type="button" onClick={onErase}>
          <Icon name="erase" />
          {text.erase}
        </button>
      </div>
    </div>
  );
}
