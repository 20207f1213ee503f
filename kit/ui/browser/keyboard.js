// What those who play by keyboard need.

import { findAll, targetOf } from "./elements.js";

const FOCUSABLE = "button, input, select, textarea, a[href], [tabindex]";

/** @type {WeakSet<Element>} */
const scrollStops = new WeakSet();

/**
 * Gives the root the class "by-keyboard" while keys are in use, and ignores a key that is held.
 * @param {HTMLElement} root
 */
export function watchKeys(root) {
  /** @param {KeyboardEvent} event */
  function noteKey(event) {
    // Typing a name on a tablet's own keyboard does not count.
    if (event.key === "Tab" || !targetOf(event).matches(".field"))
      root.classList.add("by-keyboard");
  }
  root.addEventListener("keydown", ignoreHeldKey, true);
  root.addEventListener("keydown", noteKey, true);
  root.addEventListener("pointerdown", () => root.classList.remove("by-keyboard"), true);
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
 * Safari lets the keyboard scroll a region only if the region, or something in it, takes the focus.
 * @param {HTMLElement} root
 */
export function letKeysScroll(root) {
  for (const region of findAll(root, "div, ul, ol, pre")) {
    const isStop = scrolls(region) && !region.querySelector(FOCUSABLE);
    if (isStop && !region.hasAttribute("tabindex")) {
      region.tabIndex = 0;
      scrollStops.add(region);
    } else if (!isStop && scrollStops.delete(region)) region.removeAttribute("tabindex");
  }
}

/** @param {Element} region */
function scrolls(region) {
  const overflows =
    region.scrollHeight > region.clientHeight + 1 || region.scrollWidth > region.clientWidth + 1;
  return overflows && /auto|scroll/.test(getComputedStyle(region).overflow);
}
