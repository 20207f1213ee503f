// What those who play by keyboard need.

import { findAll, targetOf } from "./elements.js";

const FOCUSABLE = "button, input, select, textarea, a[href], [tabindex]";
/** @type {Record<string, number[]>} Rows, then columns. */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SCROLLING = ".too-tall, .too-wide";

/**
 * Ignores a key that is held, and gives the root two classes. "by-pointer" hides the focus's ring,
 * as :focus-visible does from iPadOS 15.4. "by-keyboard" shows help with the keys.
 * @param {HTMLElement} root
 */
export function watchKeys(root) {
  /** @param {KeyboardEvent} event */
  function noteKey(event) {
    root.classList.remove("by-pointer");
    // Typing a name on a tablet's own keyboard does not count.
    const counts = event.key === "Tab" || !targetOf(event).matches(".field");
    if (counts) root.classList.add("by-keyboard");
  }
  function notePointer() {
    root.classList.add("by-pointer");
    root.classList.remove("by-keyboard");
  }
  root.addEventListener("keydown", ignoreHeldKey, true);
  root.addEventListener("keydown", noteKey, true);
  root.addEventListener("keydown", moveInTable);
  // A Tab that brings the focus in went down elsewhere.
  root.addEventListener("keyup", (event) => event.key === "Tab" && noteKey(event), true);
  root.addEventListener("pointerdown", notePointer, true);
}

/**
 * It would run through the steps of a game.
 * @param {KeyboardEvent} event
 */
function ignoreHeldKey(event) {
  const target = targetOf(event);
  const presses = event.key === "Enter" || (event.key === " " && target.matches(".surface"));
  if (!event.repeat || !presses || target.matches("textarea")) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * An arrow goes to the next button of a table, past any empty cell.
 * @param {KeyboardEvent} event
 */
function moveInTable(event) {
  const [from, step] = [targetOf(event).closest("td, th"), ARROWS[event.key]];
  const rows = from?.closest("table")?.rows;
  if (!rows || !step) return;
  event.preventDefault();
  let row = /** @type {HTMLTableRowElement} */ (from.parentElement).rowIndex;
  let column = /** @type {HTMLTableCellElement} */ (from).cellIndex;
  for (let cell; (cell = rows[(row += step[0])]?.cells[(column += step[1])]);) {
    const button = cell.querySelector("button");
    if (button) return button.focus();
  }
}

/**
 * Safari lets the keyboard scroll a region only if the region, or something in it, takes the focus.
 * @param {HTMLElement} root It has been laid out.
 */
export function letKeysScroll(root) {
  for (const region of findAll(root, `${SCROLLING}, [data-scroll-stop]`)) {
    const isOurs = region.hasAttribute("data-scroll-stop") || !region.hasAttribute("tabindex");
    if (!isOurs) continue;
    const isStop = region.matches(SCROLLING) && !region.querySelector(FOCUSABLE);
    if (region.toggleAttribute("data-scroll-stop", isStop)) region.tabIndex = 0;
    else region.removeAttribute("tabindex");
  }
}
