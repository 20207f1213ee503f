// Turns one tree into the next. The old tree stays as it is, and shares what has not changed.

/**
 * @typedef {(number | string)[]} Path Indexes and keys, from the root.
 * @typedef {[Path, unknown] | [Path, number, number, unknown[]]} Change
 *   Sets the value at a path, or splices the list there: a start, a count and the new items.
 */

/**
 * @param {unknown} tree
 * @param {Change[]} changes
 * @returns {any}
 */
export function applyChanges(tree, changes) {
  return changes.reduce((value, change) => changed(value, change, 0), tree);
}

/**
 * @param {any} value What lies `depth` steps along the change's path.
 * @param {Change} change
 * @param {number} depth
 * @returns {unknown}
 */
function changed(value, change, depth) {
  const step = change[0][depth];
  if (step !== undefined) {
    const copy = Array.isArray(value) ? [...value] : { ...value };
    copy[step] = changed(value[step], change, depth + 1);
    return copy;
  }
  if (change.length === 2) return change[1];
  const [, start, count, items] = change;
  return [...value.slice(0, start), ...items, ...value.slice(start + count)];
}
