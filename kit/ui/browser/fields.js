// What is typed in a field belongs to the user until an action takes it to Python.

import { findAll, keyOf, targetOf } from "./elements.js";

/** @type {WeakSet<Element>} */
const typedIn = new WeakSet();

/** @param {Event} event */
export function noteTyping(event) {
  typedIn.add(targetOf(event));
}

/**
 * Shows Python's value, unless that would wipe what is being typed.
 * @param {HTMLInputElement} field
 * @param {string} value
 */
export function setField(field, value) {
  if (!typedIn.has(field) && field.value !== value) field.value = value;
}

/**
 * Returns what has been typed since the last call, by each field's key.
 * @param {Element} root
 */
export function takeTyping(root) {
  const fields = /** @type {HTMLInputElement[]} */ (findAll(root, ".field"));
  const changed = fields.filter((field) => typedIn.delete(field));
  return Object.fromEntries(changed.map((field) => [keyOf(field), field.value]));
}
