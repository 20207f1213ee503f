// The attributes of a node that mean more than their text.

import { fragmentAttribute, reportArrival } from "./arrival.js";
import { CELEBRATING } from "./celebrations.js";
import { keyOf } from "./elements.js";
import { setField } from "./fields.js";
import { FIRST_TIMES } from "./first-times.js";
import { ghostHandAttribute } from "./ghost-hand.js";
import { movableAttribute } from "./movable.js";
import { openProjector, project } from "./projector.js";
import { keptSeat } from "./seat.js";
import { soundAttribute } from "./sounds.js";
import { buildAttribute } from "./strokes.js";
import { Surface } from "./surface.js";
import { setTimer } from "./timers.js";
import { acceptFiles } from "./upload.js";

/** @import { Host, Tree } from "./host.js" */
/** @import { Special } from "./patch.js" */

/**
 * @typedef {object} Sender The part of a view that its elements use.
 * @property {HTMLElement} root
 * @property {Host} host
 * @property {boolean} hasShown False during its first tree, as after a reload.
 * @property {(key: string, value?: unknown, buffers?: ArrayBuffer[]) => Promise<void>} act
 */

const HAS_MATHML = "MathMLElement" in globalThis; // If not, a formula shows its plain text.

/** @type {Record<string, Special>} Those that only show something, as on the projector. */
const SHOWING = {
  ...CELEBRATING,
  scope: { set() {} },
  sound: { set() {} },
  key: { set: (element, key) => (element.dataset.key = key) },
  enter: { set: (element, key) => (element.dataset.enter = key) },
  focus: { set: (element, isOn) => element.toggleAttribute("data-focus", Boolean(isOn)) },
  value: { set: setField },
  selects: { set: onChange(selectText) },
  movable: movableAttribute,
  timer: { set: setTimer, fills: true },
  // Only the kit's own painter writes this markup, and it escapes all text.
  svg: { set: onChange((element, svg) => (element.innerHTML = svg)), fills: true },
  // kit/formulas/mathml.py writes this, from a short list of tags and attributes.
  mathml: {
    set: onChange((element, math) => HAS_MATHML && (element.innerHTML = math)),
    fills: HAS_MATHML,
  },
  build: buildAttribute(() => true),
  // The link's query takes the place of the page's own, which may hold Jupyter's token.
  link: { set: (field, link) => (field.value = new URL(link, location.href).href) },
};

/**
 * @param {Sender} view
 * @returns {Record<string, Special>}
 */
export function specialAttributes(view) {
  const { host } = view;
  /** @type {Tree | undefined} */
  let projection;
  const showProjection = () => projection && project(projection, host, SHOWING);
  return {
    ...SHOWING,
    build: buildAttribute(() => view.hasShown),
    surface: {
      set: (element, data) => (element.surface ??= new Surface(element, view)).update(data),
      remove: (element) => element.surface.close(),
      fills: true,
    },
    settings: { set: (button, wording) => (button.wording = wording) },
    sound: soundAttribute(view),
    demonstrates: ghostHandAttribute(view.root),
    ...FIRST_TIMES,
    memory: {
      set(element, invitation, was) {
        if (invitation && invitation !== was) keptSeat(host.seatKey, { invitation });
        if (was === undefined) host.measure(keyOf(element), keptSeat(host.seatKey));
      },
    },
    address: { set: once((element) => host.measure(keyOf(element), location.origin)) },
    arrival: { set: once((element) => reportArrival(view, keyOf(element))) },
    fragment: fragmentAttribute(host),
    projects: {
      set(_, tree) {
        projection = tree;
        showProjection();
      },
    },
    opens: {
      set: onClick(() => {
        openProjector();
        showProjection();
      }),
    },
    copies: { set: onClick((button, key) => view.act(keyOf(button), copy(view.root, key))) },
    upload: {
      set(button, options) {
        acceptFiles(button, options, (value, buffers) => view.act(keyOf(button), value, buffers));
      },
    },
    // A class's worth of puzzles takes seconds, in which Python can say nothing.
    slow: {
      set(button, _, was) {
        button.removeAttribute("aria-busy");
        if (!was) button.addEventListener("click", () => button.setAttribute("aria-busy", true));
      },
    },
  };
}

/** @typedef {(element: HTMLElement, value: any) => unknown} Reaction */

/** @type {(react: Reaction) => Special["set"]} */
function once(react) {
  return (element, value, was) => was === undefined && react(element, value);
}

/** @type {(react: Reaction) => Special["set"]} */
function onChange(react) {
  return (element, value, was) => value !== was && value !== undefined && react(element, value);
}

/** @type {(react: Reaction) => Special["set"]} */
function onClick(react) {
  return once((element, value) => element.addEventListener("click", () => react(element, value)));
}

/**
 * Selects a field's text after a try, so that the next types over it.
 * @param {HTMLElement} field
 * @param {number} tries
 */
function selectText(field, tries) {
  if (tries) /** @type {HTMLInputElement} */ (field).select();
}

/**
 * Copies a field's text, and says whether that worked. If not, the text stays selected.
 * @param {Element} root
 * @param {string} key
 */
function copy(root, key) {
  /** @type {HTMLTextAreaElement} */ (root.querySelector(`[data-key="${key}"]`)).select();
  return document.execCommand("copy"); // A page on plain HTTP has no navigator.clipboard.
}
