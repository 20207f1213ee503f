// Says when the kernel does not answer. It answers every action with a tree, which removes this.

import { create, findAll } from "../../ui/browser/elements.js";

const SILENCE_MS = 4000;

export class SilenceNotice {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  showSoon() {
    this.#timer ??= setTimeout(() => this.show(), SILENCE_MS);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  show() {
    const [frame] = findAll(this.#root, ".frame");
    if (!frame || this.#root.querySelector(".silence")) return;
    const { lang, dataset } = frame;
    const notice = create("div", {
      className: "notice silence",
      lang,
      textContent: dataset.silence,
    });
    notice.setAttribute("role", "alert");
    this.#root.append(notice);
  }
}
