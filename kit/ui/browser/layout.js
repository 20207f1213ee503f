// What the style sheets would ask with :has(), @container and `safe center`, if iPadOS 15 had them.
// They get the answers as classes and variables.

import { findAll } from "./elements.js";
import {
  emOf,
  fitBoxes,
  showWhatIsSaid,
  shrinkLongWords,
  shrinkPlaceholders,
  sizeSlates,
} from "./fit-contents.js";
import { isKeyboardOpen, wholeHeight } from "./on-screen-keyboard.js";

/** An element that matches the first selector has the class while it holds the second. */
const CONTENTS = [
  [".actions", "has-call", ".call"],
  [".actions", "has-next-move", ".call, .tile-white"],
  [".actions", "has-prompt", ":scope > .who + .prompt"],
  [".aside", "has-mistake", ".told b"],
  [".aside", "has-facts", ".facts"],
  [".aside", "has-figure", ":scope > .figure"],
  [".at-table", "has-seven", ":scope > :nth-child(7)"],
  [".bar", "has-news", ":scope > :is(.meanwhile, .trouble, .try, .primary)"],
  [".bench", "has-long-speech", ".speech .told.open"],
  [".bench", "has-rivals", ".rival"],
  [".bench", "has-teams", ".teams"],
  [".picks button", "has-figure", ".figure"],
  [".easel", "has-facts", ".facts"],
  [".easel", "has-keypad", ".keypad"],
  [".easel", "has-model", ".model"],
  [".easel", "has-task", ".prompt"],
  [".exercise", "has-speech", ".speech:not(:empty)"],
  [".frame", "has-notice", ":scope > .notice:not(:empty)"],
  [".frame", "has-veil", ":scope > .veil"],
  [".heading-row", "has-among", ".among"],
  [".lesson", "has-praise", ".praise"],
  [".options", "has-group", ':scope > [role="group"]'],
  [".pair", "has-switch", ".switch"],
  [".projection .group p", "has-name", ".name"],
  [".pupils-at", "has-five", ":scope > :nth-child(5)"],
  [".reveal", "has-one-slate", ".slates > :only-child"],
  [".screen", "has-bench", ".bench"],
  [".screen", "has-equations", ".equations"],
  [".settings", "has-input", ":scope > input"],
  [".spotlight", "has-strip", ".strip > *"],
  [".status", "has-code", ".code"],
  [".tools-of-row button", "has-icon", ".icon"],
  [".veil", "has-hush", ":scope > .hush"],
  [".wall", "has-hung", ".hung"],
  [".wall", "has-three", "figure:nth-child(3)"],
  [".wall", "has-four", "figure:nth-child(4)"],
  [".wall", "has-five", ".hung:nth-child(5)"],
];

const WIDTHS_IN_EM = [25, 36, 45, 56, 65, 72];
const PHONE = 520; // Pixels. A phone is less than this one way, and a tablet more both ways.
const NARROW_EXERCISE = ".view-stacked *, .ardoise-up-to-45 .leaf *";
const WIDEST_STACKED = 1100;

/**
 * Call it after each tree, and when the root's size has changed.
 * @param {HTMLElement} root
 */
export function layOut(root) {
  for (const [holder, name, content] of CONTENTS) {
    for (const element of findAll(root, holder)) {
      element.classList.toggle(name, Boolean(element.querySelector(content)));
    }
  }
  if (!root.clientWidth) return; // It is out of sight.
  // Outermost first, since each step may change the sizes that the next reads.
  markShape(root);
  markWidth(root);
  setPixels(root, "--view-width", root.clientWidth);
  for (const exercise of findAll(root, ".exercise")) markExercise(exercise);
  for (const bench of findAll(root, ".bench")) markBench(bench, root);
  for (const element of findAll(root, ".spotlight")) {
    setPixels(element, "--room-width", element.clientWidth);
    setPixels(element, "--room-height", element.clientHeight);
  }
  sizeSlates(root);
  fitBoxes(root);
  shrinkLongWords(root);
  shrinkPlaceholders(root);
  markOverflow(findAll(root, "div:not(.motion *), ul, ol, pre"));
  showWhatIsSaid(root);
}

/**
 * Gives "view-stacked" when upright, "view-low" on a sideways phone, "view-small" on a phone either
 * way, and "view-typing" while an on-screen keyboard is open. The keyboard changes none of the others.
 * @param {HTMLElement} root
 */
function markShape(root) {
  if (root.closest(".ardoise-alone")) return; // A canvas or a board takes its shape from its `layout`.
  const [width, height] = [root.clientWidth, wholeHeight()];
  const isStacked = width < PHONE || width < Math.min(0.9 * height, WIDEST_STACKED);
  const isLow = !isStacked && height < PHONE;
  root.classList.toggle("view-stacked", isStacked);
  root.classList.toggle("view-low", isLow);
  root.classList.toggle("view-small", isLow || width < PHONE);
  root.classList.toggle("view-typing", isKeyboardOpen() && root.contains(document.activeElement));
}

/**
 * Gives "low" to a lesson's page on a sideways phone, or else "stacked" if it has little width.
 * @param {HTMLElement} exercise
 */
function markExercise(exercise) {
  const isLow = exercise.matches(".view-low .lesson *"); // A notebook's cell can grow downwards.
  exercise.classList.toggle("low", isLow);
  exercise.classList.toggle("stacked", !isLow && exercise.matches(NARROW_EXERCISE));
}

/**
 * Gives "stacked" to a bench with no room beside its mat, and "tight" to tools that leave their
 * field no room for its words.
 * @param {HTMLElement} bench
 * @param {HTMLElement} root
 */
function markBench(bench, root) {
  markWidth(bench);
  const isShared = bench.matches(".half:not(:only-child) *");
  const isNarrow = bench.matches(".ardoise-up-to-45") && (isShared || !root.matches(".view-low"));
  bench.classList.toggle("stacked", isNarrow || root.matches(".view-stacked"));
  for (const field of findAll(bench, ".tools > .field")) {
    const tools = field.parentElement?.classList;
    tools?.remove("tight");
    tools?.toggle("tight", field.offsetWidth < 7 * emOf(field));
  }
}

/**
 * Gives "ardoise-up-to-45" or "ardoise-over-45", and so on. Two players have a bench each.
 * @param {HTMLElement} element
 */
function markWidth(element) {
  const width = element.clientWidth / emOf(element);
  for (const limit of WIDTHS_IN_EM) {
    element.classList.toggle(`ardoise-up-to-${limit}`, width <= limit);
    element.classList.toggle(`ardoise-over-${limit}`, width > limit);
  }
}

/**
 * Gives "too-tall" or "too-wide" to a region that scrolls.
 * @param {HTMLElement[]} regions
 */
function markOverflow(regions) {
  const marks = regions.map((region) => {
    const isTall = region.scrollHeight > region.clientHeight + 1;
    const isWide = region.scrollWidth > region.clientWidth + 1;
    const scrolls = (isTall || isWide) && /auto|scroll/.test(getComputedStyle(region).overflow);
    return { region, isTall: scrolls && isTall, isWide: scrolls && isWide };
  });
  for (const { region, isTall, isWide } of marks) {
    region.classList.toggle("too-tall", isTall);
    region.classList.toggle("too-wide", isWide);
  }
}

/** @type {(element: HTMLElement, name: string, pixels: number) => void} */
function setPixels(element, name, pixels) {
  element.style.setProperty(name, `${pixels}px`);
}
