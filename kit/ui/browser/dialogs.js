// A dialog puts the rest of its view out of reach.

import { findAll } from "./elements.js";

const WAYS_OUT = '.veil [data-key="close"], .veil [data-key="answer no"]';

/**
 * The last dialog is on top.
 * @param {Element} root
 */
export function topDialog(root) {
  return findAll(root, ".veil").pop();
}

/**
 * The button that Escape presses.
 * @param {Element} root
 */
export function wayOut(root) {
  return findAll(root, WAYS_OUT).pop();
}

/** @param {Element} root */
export function disableBehindDialog(root) {
  const dialog = topDialog(root);
  for (const element of findAll(root, "[inert]")) element.removeAttribute("inert");
  for (const element of dialog?.parentElement?.children ?? []) {
    element.toggleAttribute("inert", element !== dialog);
  }
}
