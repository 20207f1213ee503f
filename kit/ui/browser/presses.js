// Presses on buttons, by mouse, key or finger.

import { targetOf } from "./elements.js";

/** @import { Place } from "./second-presses.js" */

const GHOST_CLICK_MS = 700; // A browser follows a tap with a click.

/**
 * A browser gives no click while another finger is down, as it is when two pupils share a screen.
 * So a finger presses as it lifts, and the click that may follow is ignored.
 */
export class Presses {
  /** @type {Map<number, HTMLElement | null>} The button under each finger that is down. */
  #touched = new Map();
  #lastTap = -Infinity;

  /**
   * @param {HTMLElement} root
   * @param {(button: HTMLElement, place: Place) => void} press
   */
  constructor(root, press) {
    root.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "touch") this.#lastTap = -Infinity;
      else this.#touched.set(event.pointerId, targetOf(event).closest("button"));
    });
    root.addEventListener("pointerup", (event) => {
      const button = this.#touched.get(event.pointerId);
      this.#touched.delete(event.pointerId);
      if (!button?.contains(document.elementFromPoint(event.clientX, event.clientY))) return;
      this.#lastTap = performance.now();
      press(button, event);
    });
    root.addEventListener("click", (event) => {
      const [button, isByKey] = [targetOf(event).closest("button"), event.detail === 0];
      if (button && isByKey) press(button, null);
      else if (button && !this.wasTappedWithin(GHOST_CLICK_MS)) press(button, event);
    });
  }

  /** @param {number} milliseconds */
  wasTappedWithin(milliseconds) {
    return performance.now() - this.#lastTap < milliseconds;
  }
}
