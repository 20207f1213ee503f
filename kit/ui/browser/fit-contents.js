// Fits words, drawings and remarks to the room that the layout has left them.

import { create, findAll } from "./elements.js";

/** Where a long word or name may meet a narrow box. */
const TIGHT_TEXTS = `h2, th, figcaption > *, .word-card li, button > span:not(.icon),
  .pupil > .name, .rival-name, .podium p, .who`;
const UNBROKEN = { "word-break": "normal", "min-width": "min-content" };
const SMALLEST_TEXT = 9; // Pixels. A word that is still too long is broken.
const SMALLEST_PLACEHOLDER = 0.6; // Of its field's text.
const LARGEST_FITTED = 0.17; // Of the view's height.
const SMALLEST_SLATE = 92; // Pixels. Two buttons must fit along its top.

/** @type {WeakMap<Element, string[]>} What was last said in each aside. */
const said = new WeakMap();
/** @type {CanvasRenderingContext2D | null} */
let measuringPen = null;

/** @param {Element} element */
export function emOf(element) {
  return parseFloat(getComputedStyle(element).fontSize);
}

/**
 * It is not rounded, and no animation changes it. An inline element has none.
 * @param {Element} element
 */
function widthOf(element) {
  return parseFloat(getComputedStyle(element).width);
}

/**
 * Makes a text smaller rather than break one of its words.
 * @param {HTMLElement} root
 */
export function shrinkLongWords(root) {
  let texts = findAll(root, TIGHT_TEXTS);
  for (const { style } of texts) style.fontSize = style.letterSpacing = "";
  texts = texts.filter((text) => /\S{6}/.test(text.textContent ?? "") && text.offsetWidth > 1);
  // Margins do not shrink with the letters, so it may take more than one try.
  for (let tries = 0; tries < 3 && texts.length; tries++) {
    // All are read, then all are written, so that the page is seldom laid out.
    const rooms = texts.map(widthOf);
    for (const { style } of texts) Object.assign(style, UNBROKEN);
    const needs = texts.map((text) => ({ width: widthOf(text), em: emOf(text) }));
    texts = texts.filter(({ style }, index) => {
      const [room, { width, em }] = [rooms[index], needs[index]];
      for (const name in UNBROKEN) style.removeProperty(name);
      if (!(width > room)) return false;
      style.fontSize = `${Math.max((em * (room - 1)) / width, SMALLEST_TEXT)}px`;
      style.letterSpacing = "normal";
      return true;
    });
  }
}

/**
 * Writes the contents of each fitted box as large as will fit in it.
 * @param {HTMLElement} root
 */
export function fitBoxes(root) {
  for (const contents of findAll(root, ".fitted > .contents")) {
    const box = /** @type {HTMLElement} */ (contents.parentElement);
    const room = box.clientHeight - 2 * parseFloat(getComputedStyle(box).paddingTop);
    let [fits, tooLarge] = [SMALLEST_TEXT / 2, root.clientHeight * LARGEST_FITTED];
    while (tooLarge > 1.03 * fits) {
      const size = Math.sqrt(fits * tooLarge);
      contents.style.fontSize = `${size}px`;
      const isTooWide = contents.scrollWidth > contents.clientWidth + 1;
      if (isTooWide || contents.offsetHeight > room) tooLarge = size;
      else fits = size;
    }
    contents.style.fontSize = `${fits}px`;
  }
}

/**
 * Makes a field's placeholder smaller rather than cut it short.
 * @param {HTMLElement} root
 */
export function shrinkPlaceholders(root) {
  const fields = /** @type {HTMLInputElement[]} */ (findAll(root, "input.field[placeholder]"));
  const shares = fields.map((field) => {
    const pen = (measuringPen ??= create("canvas").getContext("2d"));
    if (!pen) return 1;
    const { fontSize, fontFamily, letterSpacing, paddingLeft } = getComputedStyle(field);
    pen.font = `${fontSize} ${fontFamily}`;
    const spacing = field.placeholder.length * (parseFloat(letterSpacing) || 0);
    const room = field.clientWidth - 2 * parseFloat(paddingLeft);
    return (room - 2 * spacing) / pen.measureText(field.placeholder).width;
  });
  fields.forEach(({ style }, index) => {
    const share = Math.max(shares[index], SMALLEST_PLACEHOLDER);
    style.setProperty("--placeholder", share < 1 ? `${share}em` : "");
  });
}

/**
 * Returns the largest side at which some squares all fit, each with its caption under it.
 * @param {number} count
 * @param {{ width: number, height: number, gap: number, caption: number }} room
 */
export function largestSide(count, { width, height, gap, caption }) {
  const sides = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return Math.min((width + gap) / columns, (height + gap) / rows - caption) - gap;
  });
  return Math.floor(Math.max(...sides, 0));
}

/**
 * Gives each row of drawings its --side.
 * @param {HTMLElement} root
 */
export function sizeSlates(root) {
  for (const slates of findAll(root, ".slates")) {
    const [em, figures] = [emOf(slates), findAll(slates, "figure")];
    const room = { width: slates.offsetWidth - 1, height: slates.offsetHeight - 1, gap: 0.6 * em };
    /** @param {number} caption */
    const leaveRoomFor = (caption) => {
      const side = largestSide(figures.length, { ...room, caption });
      slates.style.setProperty("--side", `${Math.max(side, SMALLEST_SLATE)}px`);
    };
    // A caption's height depends on its width, so it is first guessed, then measured.
    leaveRoomFor(4 * em);
    leaveRoomFor(Math.max(0, ...figures.map((each) => each.offsetHeight - each.offsetWidth)));
  }
}

/**
 * Scrolls each aside to what was last said in it, clear of its pinned buttons, and back afterwards.
 * @param {HTMLElement} root
 */
export function showWhatIsSaid(root) {
  for (const aside of findAll(root, ".aside")) {
    const speeches = findAll(aside, ".speech:not(:empty)");
    const now = speeches.map((each) =>
      [aside.clientHeight, each.offsetHeight, each.textContent].join(),
    );
    const before = said.get(aside) ?? [];
    said.set(aside, now);
    if (String(now) === String(before)) continue;
    aside.scrollTop = 0;
    const newest = speeches.find((_, index) => !before.includes(now[index])) ?? speeches[0];
    if (!newest) continue;
    let { top, bottom } = aside.getBoundingClientRect();
    const pinned = aside.querySelector(".in-reach, .has-next-move")?.getBoundingClientRect();
    if (pinned && pinned.bottom < bottom - 8) top += pinned.height;
    else if (pinned) bottom = pinned.top;
    const speech = newest.getBoundingClientRect();
    aside.scrollTop = Math.min(speech.bottom - bottom + 4, speech.top - top);
  }
}
