// The gestures that the server has not yet stored. They outlast a reload, and each has a number,
// so that the server can tell one that is sent again from a new one.

import { randomHex } from "../../ui/browser/seat.js";

export const MOST_WAITING = 100; // So many of the longest strokes fit in Safari's sessionStorage.

/**
 * @typedef {{ n: number, was?: number, data?: string } & Record<string, any>} Act
 * @typedef {{ scope?: string, values?: Record<string, string> }} Memo
 * @typedef {object} State
 * @property {string} page Names the screen on the server, and with it the numbering.
 * @property {number} last The latest number that was given.
 * @property {Act[]} waiting
 * @property {Act[]} aside Those made in a game that a task has interrupted. `was` is their number.
 * @property {Memo | null} memo What a restarted server needs, to read gestures as they were meant.
 */

export class Queue {
  #key;
  #storage;
  #state = newState(null);
  /** @type {string | null} What storage holds, as far as this page knows. */
  #stored = null;
  /** @type {Map<number, () => void>} */
  #onStored = new Map();

  /**
   * @param {string} key
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage Where it is barred, this throws.
   */
  constructor(key, storage) {
    this.#key = key;
    this.#storage = storage;
    this.restore();
  }

  get page() {
    return this.#state.page;
  }

  get memo() {
    return this.#state.memo;
  }

  /** @returns {readonly Act[]} */
  get waiting() {
    return this.#state.waiting;
  }

  /** The queue refuses nothing: it is for the page to let no more gestures begin. */
  get isFull() {
    return this.waiting.length >= MOST_WAITING;
  }

  /**
   * Number a gesture and keep it.
   * @param {Record<string, unknown>} gesture
   * @returns {{ act: Act, stored: Promise<void> }}
   */
  add(gesture) {
    const act = { ...gesture, n: ++this.#state.last };
    this.#state.waiting.push(act);
    this.#save();
    return { act, stored: new Promise((resolve) => this.#onStored.set(act.n, resolve)) };
  }

  /**
   * Hear that the server has stored every gesture up to the number `done`.
   * @param {number} done
   * @param {Memo | null} memo
   */
  settle(done, memo = this.memo) {
    const { last, waiting } = this.#state;
    const left = waiting.filter(({ n }) => n > done);
    const isNews = left.length < waiting.length || memo !== this.memo;
    // A duplicate of this tab may have taken the numbering further.
    this.#state = { ...this.#state, last: Math.max(last, done), waiting: left, memo };
    if (isNews) this.#save();
    this.#resolve(done);
  }

  /**
   * Keep a copy of the gestures that were made at another step, with the tool that was in hand.
   * @param {string} scope
   */
  setAside(scope) {
    const { aside, memo, waiting } = this.#state;
    for (const [index, act] of waiting.entries()) {
      const was = act.was ?? act.n;
      if (act.scope === scope || aside.some((each) => each.was === was)) continue;
      const inHand = index === 0 && memo?.scope === act.scope ? memo?.values : {};
      aside.push({ ...act, was, fields: { ...inHand, ...act.fields } });
    }
    this.#save();
  }

  /** Have the gestures that were set aside wait again, and return them. */
  takeBack() {
    return this.#state.aside.splice(0).map((gesture) => this.add(gesture).act);
  }

  /** Give up the gestures, and the screen that they were meant for. */
  forget() {
    this.#state = newState(null);
    this.#save();
    this.#resolve(Infinity);
  }

  /** Take over from any other load in this tab: before a reload, or before Back was pressed. */
  restore() {
    try {
      const text = this.#storage().getItem(this.#key);
      if (text === null || text === this.#stored) return;
      /** @type {State} */
      const kept = JSON.parse(text);
      this.#state = kept.waiting.length || kept.aside.length ? kept : newState(kept.memo);
      this.#stored = text;
      this.#resolve(Infinity);
    } catch {
      // Storage is barred, or holds something else.
    }
  }

  /** @param {number} done */
  #resolve(done) {
    for (const [n, resolve] of this.#onStored) {
      if (n > done) return;
      this.#onStored.delete(n);
      resolve();
    }
  }

  #save() {
    // A piece of a file is of no use after a reload, which loses the rest of the file.
    const waiting = this.waiting.filter(({ data }) => data === undefined);
    const text = JSON.stringify({ ...this.#state, waiting });
    try {
      this.#storage().setItem(this.#key, text);
      this.#stored = text;
    } catch {
      // Storage is barred or full: the gestures last as long as the page.
    }
  }
}

/**
 * @param {Memo | null} memo
 * @returns {State}
 */
function newState(memo) {
  return { page: randomHex(16), last: 0, waiting: [], aside: [], memo };
}
