// What the style sheets would ask with :has(), @container and `safe center`, if iPadOS 15 had them.
// They get the answers as classes and variables.

import { findAll } from "./elements.js";

/** An element that matches the first selector has the class while it holds the second. */
const CONTENTS = [
  [".actions", "has-call", ".call"],
  [".actions", "has-prompt", ":scope > .who + .prompt"],
  [".aside", "has-mistake", ".speech b"],
  [".aside", "has-facts", ".facts"],
  [".aside", "has-figure", ":scope > .figure"],
  [".at-table", "has-seven", ":scope > :nth-child(7)"],
  [".bar", "has-brand", ".brand"],
  [".bench", "has-teams", ".teams"],
  [".easel, .picks button", "has-figure", ".figure"],
  [".easel", "has-facts", ".facts"],
  [".easel", "has-model", ".model"],
  [".frame", "has-notice", ":scope > .notice:not(:empty)"],
  [".frame", "has-veil", ":scope > .veil"],
  [".heading-row", "has-among", ".among"],
  [".middle", "has-word-card", ".word-card"],
  [".options", "has-group", ':scope > [role="group"]'],
  [".pair", "has-switch", ".switch"],
  [".projection .group p", "has-name", ".name"],
  [".pupils-at", "has-five", ":scope > :nth-child(5)"],
  [".reveal", "has-one-slate", ".slates > :only-child"],
  [".screen", "has-bench", ".bench"],
  [".screen", "has-equations", ".equations"],
  [".settings", "has-input", ":scope > input"],
  [".slates", "has-accept", ".accept"],
  [".speech", "has-picture", ".picture"],
  [".tools-of-row button", "has-icon", ".icon"],
  [".veil", "has-hush", ":scope > .hush"],
  [".wall", "has-hung", ".hung"],
  [".wall", "has-three", "figure:nth-child(3)"],
  [".wall", "has-four", "figure:nth-child(4)"],
  [".wall", "has-five", ".hung:nth-child(5)"],
];

const WIDTHS_IN_EM = [25, 36, 45, 56, 65, 72];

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
  for (const element of [root, ...findAll(root, ".bench")]) markWidth(element);
  setPixels(root, "--view-width", root.clientWidth);
  for (const element of findAll(root, ".slates, .spotlight")) {
    setPixels(element, "--room-width", element.clientWidth);
    setPixels(element, "--room-height", element.clientHeight);
  }
  markOverflow(findAll(root, "div, ul, ol, pre"));
}

/**
 * Gives "ardoise-up-to-45" or "ardoise-over-45", and so on. Two players have a bench each.
 * @param {HTMLElement} element
 */
function markWidth(element) {
  const width = element.clientWidth / parseFloat(getComputedStyle(element).fontSize);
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
