// Children press twice, and the second press must not act on what the first brought up. So when
// the thing that was pressed gives way to another, a clear shield covers the spot for a moment.
// Two pupils may share a screen, so each press has its own. A button in the style "once" is
// shielded even if it stays, since it makes a move.

import { create } from "./elements.js";

/** @typedef {{ x: number, y: number } | null} Place Where the pointer was. A key has none. */
/** @typedef {{ at: number, scope: string, place: Place, isOnce: boolean, meaning: string }} Press */

const DOUBLE_PRESS_MS = 900; // The slowest double click that Windows can be set to.
const REPEAT_MS = 550; // For a button that is still there, such as a lesson's Next.
const GLANCE_MS = 350; // Nobody means to press what has been on show for less.

export class SecondPresses {
  /** @type {Press[]} */
  #presses = [];
  /** @type {Set<HTMLElement>} */
  #shields = new Set();
  /** @type {HTMLElement | null} */
  #keyShield = null;
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.addEventListener("pointerdown", () => this.#forgetOldPresses(), true);
    root.addEventListener("keydown", (event) => this.#key(event), true);
    root.addEventListener("keyup", (event) => this.#key(event), true);
    root.addEventListener("input", () => this.#trustKeys(), true);
  }

  /**
   * @param {Element} control
   * @param {string} scope
   * @param {Place} place
   */
  note(control, scope, place) {
    this.#forgetOldPresses();
    const [at, isOnce] = [performance.now(), control.matches(".once")];
    this.#presses.push({ at, scope, place, isOnce, meaning: meaningAt(control) });
    if (isOnce) this.#raise(place, REPEAT_MS);
  }

  /** @param {string} scope */
  afterTree(scope) {
    this.#presses = this.#presses.filter((press) => {
      const { place } = press;
      const under = place ? document.elementFromPoint(place.x, place.y) : document.activeElement;
      const isSame = meaningAt(under) === press.meaning;
      if (isSame && scope === press.scope) return true;
      const lasts = isSame && !press.isOnce ? REPEAT_MS : DOUBLE_PRESS_MS;
      this.#raise(place, Math.max(press.at + lasts - performance.now(), GLANCE_MS));
      return false;
    });
    this.#root.append(...this.#shields); // Each tree sweeps them away.
  }

  #forgetOldPresses() {
    this.#presses = this.#presses.filter(({ at }) => performance.now() - at < DOUBLE_PRESS_MS);
  }

  /**
   * @param {Place} place
   * @param {number} milliseconds
   */
  #raise(place, milliseconds) {
    const shield = create("div", { className: "shield", hidden: !place });
    shield.addEventListener("mousedown", (event) => event.preventDefault()); // Keep the focus.
    if (place) {
      const { left, top } = this.#root.getBoundingClientRect();
      shield.style.left = withinEdges(place.x - left);
      shield.style.top = withinEdges(place.y - top);
    } else this.#keyShield = shield;
    this.#shields.add(shield);
    this.#root.append(shield);
    setTimeout(() => this.#lower(shield), milliseconds);
  }

  /** @param {HTMLElement} shield */
  #lower(shield) {
    if (shield === this.#keyShield) this.#keyShield = null;
    this.#shields.delete(shield);
    shield.remove();
  }

  /** Any other key, or text that is pasted or dictated, shows that the next Enter is meant. */
  #trustKeys() {
    this.#presses = this.#presses.filter((press) => press.place);
    if (this.#keyShield) this.#lower(this.#keyShield);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key !== "Enter" && event.key !== " ") {
      if (event.type === "keydown") this.#trustKeys();
    } else if (this.#keyShield) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}

/** @param {Element | null} element */
function meaningAt(element) {
  const control = /** @type {HTMLElement | null} */ (element?.closest("button, .field"));
  return control ? `${control.dataset.key} ${control.dataset.label}` : "";
}

/**
 * Past an edge, a shield would make the page scroll.
 * @param {number} offset
 */
function withinEdges(offset) {
  return `clamp(var(--reach), ${offset}px, 100% - var(--reach))`;
}
