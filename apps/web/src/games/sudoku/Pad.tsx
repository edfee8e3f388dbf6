import "./pad.css";
import "./colours.css";
import {
  CELLS,
  DIGITS,
  digitIn,
  isFixed,
  type NoteKind,
  notesIn,
  type SudokuAction,
  type SudokuPosition,
} from "@dawnboard/engine/sudoku";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/Icon.tsx";
import { digitKeyOf, isShifted, useKeys } from "../table/keys.ts";
import { useReuse } from "../table/reuse.ts";
import { digitInSight } from "./candidates.ts";
import { COLOURS, type Colouring } from "./colours.ts";
import { toolText } from "./tool-text.ts";

/** What a digit key writes. */
export type Mode = "digit" | NoteKind | "colour";

/** Null if the digit would change nothing. In several cells it is a note, since as an answer it would cost mistakes. */
export function moveForDigit(
  position: SudokuPosition,
  selected: readonly number[],
  digit: number,
  mode: Exclude<Mode, "colour">,
): SudokuAction | null {
  const open = selected.filter((cell) => !isFixed(position, cell));
  const [cell] = open;
  if (cell !== undefined && mode === "digit" && selected.length === 1) return { type: "digit", cell, digit };
  const kind = mode === "digit" ? "centre" : mode;
  const cells = open.filter((each) => digitIn(position, each) === 0);
  // Said outright, or a sweep whose verdict is still on its way could turn a removal into an addition.
  const on = cells.some((each) => !notesIn(position, each, kind).includes(digit));
  return cells.length > 0 ? { type: "note", cells, digit, kind, on } : null;
}

export function moveForErase(position: SudokuPosition, selected: readonly number[]): SudokuAction | null {
  const isWritten = (cell: number): boolean => digitIn(position, cell) > 0 || position.notes[cell] !== 0;
  const cells = selected.filter((cell) => !isFixed(position, cell) && isWritten(cell));
  return cells.length > 0 ? { type: "erase", cells } : null;
}

interface EntryListeners {
  onDigit(digit: number, mode: Mode): void;
  onErase(mode: Mode): void;
  onFill(): void;
}

const NEXT_MODE: Record<Mode, Mode> = { digit: "centre", centre: "corner", corner: "digit", colour: "digit" };

function modeHeldIn(event: KeyboardEvent): Mode | null {
  if (event.ctrlKey || event.metaKey) return "centre";
  return isShifted(event) ? "corner" : null;
}

function useHeldMode(): Mode | null {
  const [held, setHeld] = useState<Mode | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const follow = (event: KeyboardEvent): void => setHeld(modeHeldIn(event));
    addEventListener("keydown", follow, { signal });
    addEventListener("keyup", follow, { signal });
    // A key released in another window is never heard of.
    addEventListener("blur", () => setHeld(null), { signal });
    return () => listening.abort();
  }, []);
  return held;
}

/** The keys that write and erase. Gives the mode, which a held Shift or Ctrl overrides, and the way to choose it. */
export function useEntryKeys({ onDigit, onErase, onFill }: EntryListeners): [Mode, (mode: Mode) => void] {
  const [chosen, choose] = useState<Mode>("digit");
  const held = useHeldMode();
  useKeys((event) => {
    const digit = digitKeyOf(event);
    const isOnControl = event.target instanceof Element && event.target.closest("a, button");
    if (digit !== null) {
      // A key held down would write and erase by turns, at a mistake each time.
      if (!event.repeat) onDigit(digit, modeHeldIn(event) ?? chosen);
    } else if (event.ctrlKey || event.metaKey || event.altKey) return false;
    else if (event.key === "Backspace" || event.key === "Delete") onErase(chosen);
    else {
      const action = {
        " ": isOnControl ? undefined : (): void => choose(NEXT_MODE[chosen]),
        n: (): void => choose(chosen === "digit" || chosen === "colour" ? "centre" : "digit"),
        c: (): void => choose(chosen === "colour" ? "digit" : "colour"),
        f: onFill,
      }[event.key.toLowerCase()];
      if (!action) return false;
      if (!event.repeat) action();
    }
    return true;
  });
  return [held ?? chosen, choose];
}

interface PadProps {
  position: SudokuPosition;
  mode: Mode;
  isAdding: boolean;
  colouring: Colouring;
  onMode(mode: Mode): void;
  onAdding(isAdding: boolean): void;
  onDigit(digit: number): void;
  onErase(): void;
}

const MODES = ["digit", "centre", "corner", "colour"] as const;

function DigitKey({ digit, left, onPress }: { digit: number; left: number; onPress(): void }): VNode {
  return (
    <button type="button" aria-label={toolText().key(digit, left)} data-finished={left === 0} onClick={onPress}>
      <span>{digit}</span> <small>{left === 0 ? <Icon name="check" /> : left}</small>
    </button>
  );
}

function ColourKeys({ onDigit, colouring }: PadProps): VNode {
  const text = toolText();
  return (
    <>
      {COLOURS.map((colour) => (
        <button
          key={colour}
          type="button"
          aria-label={`${text.modes.colour} ${colour}`}
          data-colour={colour}
          onClick={() => onDigit(colour)}
        >
          <span>{colour}</span>
        </button>
      ))}
      <button type="button" onClick={colouring.clearOrRestore}>
        {colouring.canRestore ? text.restoreColours : text.clearColours}
      </button>
    </>
  );
}

function Switches({ mode, isAdding, onMode, onAdding, onErase }: PadProps): VNode {
  const text = toolText();
  return (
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
  );
}

export function Pad(props: PadProps): VNode {
  const { position, mode, isAdding, onMode, onAdding } = props;
  const text = toolText();
  const reuse = useReuse();
  // A button that is not drawn again must still act on the present selection.
  const latest = useRef(props);
  latest.current = props;
  const placed = CELLS.map((cell) => digitInSight(position, cell));
  const drawKey = (digit: number): VNode => {
    const left = Math.max(0, 9 - placed.filter((each) => each === digit).length);
    return reuse(digit, [left], () => (
      <DigitKey digit={digit} left={left} onPress={() => latest.current.onDigit(digit)} />
    ));
  };
  return (
    <div class="sudoku-pad">
      <fieldset class="sudoku-keys" aria-label={mode === "colour" ? text.modes.colour : text.digits} data-mode={mode}>
        {mode === "colour" ? <ColourKeys {...props} /> : DIGITS.map(drawKey)}
      </fieldset>
      {reuse("switches", [mode, isAdding, onMode, onAdding], () => (
        <Switches {...props} onErase={() => latest.current.onErase()} />
      ))}
    </div>
  );
}
