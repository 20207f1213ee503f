// What is typed in a field belongs to the user until an action takes it to Python.

import { findAll, keyOf, targetOf } from "./elements.js";

/** @type {WeakSet<Element>} */
const typedIn = new WeakSet();

/** @param {Event} event */
export function noteTyping(event) {
  typedIn.add(targetOf(event));
}

/** @type {HTMLInputElement | null} */
let lastField = null;

/** @param {Event} event */
export function noteFocus(event) {
  const target = targetOf(event);
  if (target.matches("input.field")) lastField = /** @type {HTMLInputElement} */ (target);
}

/**
 * Keeps the caret in its field, and a tablet's keyboard up, when a sign's key is pressed.
 * @param {Event} event
 */
export function keepCaret(event) {
  if (targetOf(event).closest(".sign-key")) event.preventDefault();
}

/**
 * Types a key's sign at the caret, in the field of its exercise that was used last.
 * @param {HTMLElement} key
 */
export function typeSign(key) {
  const exercise = key.closest(".exercise") ?? key;
  const fields = /** @type {HTMLInputElement[]} */ (findAll(exercise, "input.field"));
  const field = fields.find((each) => each === lastField) ?? fields[0];
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  if (field.value.length - (end - start) >= field.maxLength) return;
  field.setRangeText(key.textContent ?? "", start, end, "end");
  typedIn.add(field);
  field.focus({ preventScroll: true });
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
