// The page's side of the protocol: gestures and sizes go to the server, and trees come back.

import { applyChanges } from "../../ui/browser/changes.js";
import { Connection } from "./connection.js";

const AGAIN_MS = 10_000;
const DOWNLOAD_MS = 120_000;
const UPLOAD_BYTES_PER_MS = 20; // The slowest link on which a file is not taken for a cut.

/**
 * @typedef {object} Listener
 * @property {() => { code: string, language: string, secret?: string }} hello
 * @property {() => boolean} worksUnseen Whether a hidden page with nothing to send reconnects.
 * @property {(tree: any) => void} show
 * @property {(text: string) => void} fault
 * @property {(name: string, type: string, parts: Blob[]) => void} download
 * @property {(text: string, isFinal: boolean) => void} goodbye
 * @property {() => void} changed The link was cut or mended, or the queue's length has changed.
 */

/**
 * @typedef {object} TreeMessage As in protocol.py.
 * @property {any[]} changes
 * @property {number} done
 * @property {import("./queue.js").Memo} [memo]
 * @property {boolean} [resend]
 * @property {boolean} [detour]
 */

export class Client {
  #queue;
  #listener;
  /** @type {Map<string, unknown>} */
  #measures = new Map();
  /** @type {any} The last tree of this connection. Gestures wait for the first. */
  #tree = null;
  #done = 0;
  #file = { name: "", type: "" };
  #isOver = false;

  /**
   * @param {() => WebSocket} open
   * @param {import("./queue.js").Queue} queue
   * @param {Listener} listener
   */
  constructor(open, queue, listener) {
    this.#queue = queue;
    this.#listener = listener;
    this.connection = new Connection(open, {
      opened: () => this.#greet(),
      received: (message) => this.#receive(message),
      changed: () => listener.changed(),
      worksUnseen: () => queue.waiting.length > 0 || listener.worksUnseen(),
    });
  }

  /** Begin, or go on after `leave`. */
  enter() {
    if (this.#isOver) return;
    this.#queue.restore();
    this.connection.start();
  }

  leave() {
    if (!this.#queue.waiting.length) this.connection.send({ kind: "gone" });
    this.connection.stop();
  }

  /**
   * @param {object} request
   * @param {ArrayBuffer} [buffer]
   * @returns {Promise<void>} Kept once the server has stored the gesture.
   */
  act(request, buffer) {
    const { act, stored } = this.#queue.add({ ...request, data: buffer && base64(buffer) });
    if (this.#tree) this.#send(act);
    this.#listener.changed();
    return stored;
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  measure(key, value) {
    this.#measures.set(key, value);
    this.connection.send({ kind: "measure", key, value });
  }

  #greet() {
    const { page, memo } = this.#queue;
    this.#tree = null;
    this.connection.send({ kind: "hello", page, memo, ...this.#listener.hello() });
    for (const [key, value] of this.#measures) this.measure(key, value);
  }

  /** @param {import("./queue.js").Act} act */
  #send(act) {
    if (act.data) this.connection.allow(act.data.length / UPLOAD_BYTES_PER_MS);
    this.connection.send(act);
  }

  /** @param {any} message */
  #receive(message) {
    if (message instanceof Blob) {
      this.connection.allow(0);
      this.connection.answered();
      this.#listener.download(this.#file.name, this.#file.type, [message]);
    } else if (message.kind === "download") {
      this.#file = message;
      this.connection.allow(DOWNLOAD_MS);
    } else if (message.kind === "tree") this.#receiveTree(message);
    else if (message.kind === "fault") this.#listener.fault(message.text);
    else if (message.kind === "goodbye") this.#receiveGoodbye(message);
  }

  /** @param {TreeMessage} message */
  #receiveTree({ changes, done, memo, resend, detour }) {
    const isFirst = !this.#tree;
    // Any other tree may be a classmate's move, and is no proof that the server hears this page.
    if (isFirst || done > this.#done) this.connection.answered();
    if (this.#queue.waiting.some(({ n, data }) => data && n <= done)) this.connection.allow(0);
    this.#done = done;
    this.#tree = applyChanges(this.#tree, changes);
    const { scope } = this.#tree[1];
    const sendsAll = isFirst || resend;
    if (sendsAll && detour) this.#queue.setAside(scope);
    this.#queue.settle(done, memo);
    const takenBack = detour ? [] : this.#queue.takeBack();
    for (const act of sendsAll ? this.#queue.waiting : takenBack) {
      this.#send(detour || act.scope === scope ? act : { ...act, late: true });
    }
    if (changes.length) this.#listener.show(this.#tree);
    this.#listener.changed();
  }

  /** @param {{ text: string, again: "soon" | "never" }} message */
  #receiveGoodbye({ text, again }) {
    this.#isOver = again === "never";
    if (this.#isOver) {
      this.connection.stop();
      this.#queue.forget();
    } else this.connection.start(AGAIN_MS * (0.8 + 0.2 * Math.random()));
    this.#listener.goodbye(text, this.#isOver);
    this.#listener.changed();
  }
}

/** @param {ArrayBuffer} buffer */
function base64(buffer) {
  const bytes = new Uint8Array(buffer);
  let text = "";
  // In steps, since a call takes only so many arguments.
  for (let start = 0; start < bytes.length; start += 8192) {
    text += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(text);
}
