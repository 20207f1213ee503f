// What lets a pupil come back to the same seat of a live class.

/** @typedef {{ secret: string, invitation?: string }} Seat */

/** @type {Seat} With storage barred, a seat lasts as long as the page. */
const seat = { secret: randomHex(24) };

/** @param {number} bytes */
export function randomHex(bytes) {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Returns this browser's seat, and keeps it with these changes.
 * @param {string} key Its place in localStorage.
 * @param {Partial<Seat>} [changes]
 */
export function keptSeat(key, changes = {}) {
  try {
    Object.assign(seat, JSON.parse(localStorage.getItem(key) ?? "{}"), changes);
    localStorage.setItem(key, JSON.stringify(seat));
  } catch {
    Object.assign(seat, changes);
  }
  return { ...seat };
}
