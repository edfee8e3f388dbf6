// Scripts that the audit runs in the page. Each gives a list of faults.

const NAME_OF = `(box) => box.localName + "." + (box.getAttribute("class") ?? "") + " “" + box.textContent.trim().slice(0, 30) + "”"`;

/** Sideways scrolling, words that leave the screen or their button, and a board squeezed by what is around it. */
export const MISFITS = `(() => {
  const nameOf = ${NAME_OF};
  const faults = new Set();
  for (const box of [document.documentElement, ...document.querySelectorAll("dialog[open], .button")]) {
    if (box.scrollWidth > box.clientWidth + 1) faults.add(nameOf(box) + " overflows by " + (box.scrollWidth - box.clientWidth));
  }
  const isMeantToBeCut = (box) => {
    if (!box) return false;
    const { clipPath, textOverflow, overflowX } = getComputedStyle(box);
    return clipPath !== "none" || textOverflow === "ellipsis" || overflowX === "clip" || isMeantToBeCut(box.parentElement);
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    range.selectNode(texts.currentNode);
    const words = range.getBoundingClientRect();
    if (words.width === 0 || !texts.currentNode.data.trim()) continue;
    const frame = (holder.closest("button, a, label, th, td, .card, dialog") ?? document.body).getBoundingClientRect();
    const isOut = words.left < Math.max(0, frame.left) - 2 || words.right > Math.min(innerWidth, frame.right) + 2;
    if (isOut && !isMeantToBeCut(holder)) faults.add(nameOf(holder) + " is cut, in " + nameOf(holder.parentElement));
  }
  const board = document.querySelector(".play-board [role=grid]");
  if (board && board.clientWidth < 200) faults.add("the board is " + board.clientWidth + " px wide");
  return [...faults];
})()`;

/** Notes, in ordinary colours, the shapes that have a fill and no words. */
export const NOTE_FILLS = `void (window.fills = [...document.querySelectorAll("main *")]
  .filter((box) => box.checkVisibility() && !box.matches("input, textarea, :has(svg)"))
  .flatMap((box) => (box.textContent ? [[box, "::before"]] : [[box, null], [box, "::before"]]))
  .filter(([box, part]) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(box, part);
    return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
  }))`;

/** In forced colours: those shapes that have vanished, words in the page's colour, and whatever is chosen and does not show it. */
export const LOST_IN_FORCED_COLOURS = `(() => {
  const nameOf = ${NAME_OF};
  const isLost = (style) => style.forcedColorAdjust === "auto" && style.borderTopWidth === "0px";
  const chosen = '[aria-pressed=true], [aria-current]:not([aria-current=false]), label:has([type=radio]:checked)';
  const isPlain = (style) => style.opacity === "0" || (style.outlineStyle === "none" && style.boxShadow === "none");
  // The browser lays a plate of the page's colour behind words.
  const paper = getComputedStyle(document.documentElement).backgroundColor;
  const isBlank = (style) => style.forcedColorAdjust === "auto" && style.color === paper;
  return [...new Set([
    ...[...document.querySelectorAll("main *")].filter((box) => box.textContent && isBlank(getComputedStyle(box))).map((box) => nameOf(box) + " is unreadable"),
    ...fills.filter(([box, part]) => box.isConnected && isLost(getComputedStyle(box, part))).map(([box]) => nameOf(box) + " vanishes"),
    ...[...document.querySelectorAll(chosen)].filter((box) => [null, "::before"].every((part) => isPlain(getComputedStyle(box, part)))).map((box) => nameOf(box) + " does not look chosen"),
  ])];
})()`;

/** Not faults: the kinds of element that are shown, by which two layouts of one screen are compared. */
export const KINDS_SHOWN = `[...new Set([...document.querySelectorAll("body *")]
  .filter((box) => box.checkVisibility())
  .map((box) => [box.parentElement, box].map((each) => each.localName + "." + each.getAttribute("class")).join(">")))]`;
