/**
 * One intended press has one effect, everywhere on the page. The second half of a double press is dropped before
 * anything hears it. Two attributes adjust this:
 *
 * - `data-repeats` marks what is meant to be pressed again and again, such as Undo. With a key's code as its value, it
 *   frees that key alone.
 * - `data-keeps-keys` marks a board with its controls, in which a click on a button leaves the keys with the board,
 *   and a tap counts as the finger lifts.
 */

/** From the start of one press to the start of the next, so that a long hold is never half of a double tap. */
const DOUBLE_PRESS_MS = 400;
/** How far the second press may stray. */
const FINGER_SLIP_PX = 24;
const MOUSE_SLIP_PX = 4;

const CONTROLS = "a, button, summary, label, [data-cell], [type=checkbox], [type=radio], [type=file]";
/** Here a double click selects a word, and a held key types. */
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";

interface Press {
  /** The kind of pointer, or the key with its modifiers. */
  means: string;
  at: number;
  control: Element | null;
  repeats: boolean;
  x: number;
  y: number;
}

function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

function controlOf(target: EventTarget | null): Element | null {
  return closest(target, FIELDS) ? null : (closest(target, "label") ?? closest(target, CONTROLS));
}

function pressOf(event: PointerEvent | KeyboardEvent): Press {
  const freed = closest(event.target, "[data-repeats]")?.dataset.repeats;
  const shared = { at: event.timeStamp, control: controlOf(event.target) };
  if (event instanceof KeyboardEvent) {
    const means = [event.code, event.shiftKey, event.ctrlKey, event.metaKey].join();
    return { ...shared, means, repeats: freed === "true" || freed === event.code, x: 0, y: 0 };
  }
  const means = [event.pointerType, event.button].join();
  return { ...shared, means, repeats: freed === "true", x: event.clientX, y: event.clientY };
}

/** `isReplaced` says whether the second press's control has taken the first one's place. */
function isDouble(first: Press | null, second: Press, isReplaced: (first: Press) => boolean): boolean {
  if (!first || !second.control || first.means !== second.means || (first.repeats && second.repeats)) return false;
  return second.at - first.at <= DOUBLE_PRESS_MS && (first.control === second.control || isReplaced(first));
}

function distanceFrom(press: Press, event: PointerEvent): number {
  return Math.hypot(event.clientX - press.x, event.clientY - press.y);
}

/** A neighbour is no replacement, however near: what was first pressed is then still there. */
function isReplacedUnder(first: Press, event: PointerEvent): boolean {
  const slip = event.pointerType === "mouse" ? MOUSE_SLIP_PX : FINGER_SLIP_PX;
  return distanceFrom(first, event) <= slip && controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
}

/** The page moved the focus, since what had it has gone or lies under a dialog. */
function hasLostFocus({ control }: Press, event: KeyboardEvent): boolean {
  return control !== null && (!control.isConnected || closest(control, "dialog") !== closest(event.target, "dialog"));
}

/** Keys that move, scroll or type are not presses. */
function isPressingKey({ key, code, target }: KeyboardEvent): boolean {
  if (key === "Enter") return !closest(target, "textarea");
  if (key === " ") return controlOf(target) !== null && !closest(target, "a");
  return /^(Digit|Numpad)\d$/.test(code) && closest(target, "[data-cell]") !== null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isBoardButton({ target }: Event): boolean {
  return Boolean(closest(target, "[data-keeps-keys] button")) && !closest(target, "dialog");
}

/** Or the next Space would press the clicked button again. */
function leaveKeysWithBoard(event: Event): void {
  if (!isBoardButton(event)) return;
  event.preventDefault();
  if (!closest(document.activeElement, "[data-cell]"))
    closest(event.target, "[data-keeps-keys]")?.focus({ preventScroll: true });
}

/** The browser's own click would come only after it had played the tap as a mouse, and drawn the page for that. */
function clickAtOnce(event: PointerEvent): void {
  event.target?.addEventListener("touchend", (end) => end.preventDefault(), { once: true });
  leaveKeysWithBoard(event);
  closest(event.target, "button")?.click();
}

/** Call before anything else listens. */
export function guardPresses(): void {
  let last: Press | null = null;
  /** Until when mouse events belong to a dropped press. A screen reader's click comes with no press before it. */
  let droppedUntil = 0;
  const hear = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, listener, { capture: true });

  hear("pointerdown", (event) => {
    const press = pressOf(event);
    const isDropped = isDouble(last, press, (first) => isReplacedUnder(first, event));
    // A third tap is measured from the second, and still belongs to what the first was aimed at.
    last = isDropped ? { ...press, repeats: false } : press;
    droppedUntil = isDropped ? Number.POSITIVE_INFINITY : 0;
    if (isDropped) event.stopImmediatePropagation();
  });
  hear("pointerup", (event) => {
    // A slide is no half of a double tap.
    if (last && distanceFrom(last, event) > FINGER_SLIP_PX) last = null;
    const isTap = event.pointerType === "touch" && event.isPrimary && last?.control === controlOf(event.target);
    if (isTap && droppedUntil === 0 && isBoardButton(event)) {
      clickAtOnce(event);
      // The browser may click all the same, if what was touched has left the page.
      droppedUntil = Number.POSITIVE_INFINITY;
    }
    droppedUntil = Math.min(droppedUntil, event.timeStamp + DOUBLE_PRESS_MS);
  });
  // It became a scroll, and pressed nothing.
  hear("pointercancel", () => {
    last = null;
    droppedUntil = 0;
  });
  hear("mousedown", (event) => (event.timeStamp < droppedUntil ? drop(event) : leaveKeysWithBoard(event)));
  hear("click", (event) => {
    if (event.timeStamp < droppedUntil) drop(event);
    droppedUntil = 0;
  });

  hear("keydown", (event) => {
    const press = pressOf(event);
    const isAgain = event.repeat ? !press.repeats : isDouble(last, press, (first) => hasLostFocus(first, event));
    if (isAgain && isPressingKey(event)) drop(event);
    if (!event.repeat) last = press;
    droppedUntil = 0;
  });
  // Text that came with no key, by pasting or dictation.
  hear("beforeinput", (event) => {
    if (event.data) last = null;
  });
}
