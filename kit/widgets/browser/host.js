// The host of one view in a notebook. It talks to the kernel through the widget's model.

import { CanvasPainter } from "./painter.js";
import { SilenceNotice } from "./silence.js";

/** @import { ActRequest, Host } from "../../ui/browser/host.js" */
/** @import { Model } from "./model.js" */

const PATIENCE_MS = 5000; // Ink that the kernel never answers fades all the same.

/** @implements {Host} */
export class NotebookHost {
  // On a Hub, users share an origin, and pupils may share a computer.
  seatKey = `ardoise-seat ${baseUrl()}`;
  usedAt = 0;
  #model;
  #styles;

  /**
   * @param {Model} model
   * @param {HTMLElement} root
   * @param {string} styles
   */
  constructor(model, root, styles) {
    this.#model = model;
    this.#styles = styles;
    this.silence = new SilenceNotice(root);
  }

  /** @type {Host["act"]} */
  async act(request, buffers) {
    this.usedAt = performance.now();
    this.silence.showSoon();
    this.send(request, buffers);
    // A file's pieces need not wait, since the kernel queues them.
    if (!buffers.length) await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  }

  /** @type {Host["measure"]} */
  measure(key, value) {
    this.send({ kind: "measure", key, value });
  }

  painter() {
    return new CanvasPainter(this.#model.widget_manager);
  }

  styles() {
    return this.#styles;
  }

  /**
   * @param {ActRequest | { kind: string, key?: string, value?: unknown }} message
   * @param {ArrayBuffer[]} [buffers]
   */
  send(message, buffers = []) {
    try {
      this.#model.send(message, undefined, buffers);
    } catch {
      this.silence.show(); // The kernel has gone.
    }
  }
}

function baseUrl() {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  return config ? JSON.parse(config).baseUrl : "";
}
