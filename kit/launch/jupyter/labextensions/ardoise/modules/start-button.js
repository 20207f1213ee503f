// Shows a notebook's start cell as a button: see kit/course/start_button.py. While that is out of
// view and the exercises are not running, a second button floats above the notebook.

/** @import { Cell, NotebookPanel } from "./jupyter.js" */
/** @import { CellRunner } from "./cells.js" */

import { isCode, isLocked, letFail, sourceOf } from "./cells.js";
import { KernelWatch } from "./kernel-watch.js";
import { followLanguage } from "./language.js";

/**
 * @typedef {object} Options A start cell's metadata. Its words are by language.
 * @property {Record<string, string>} label
 * @property {Record<string, string>} stop
 * @property {"all" | "above"} runs
 * @property {boolean} for_pupils
 */

/** @type {(cell?: Cell) => Options | undefined} */
const optionsOf = (cell) => cell?.model.getMetadata("ardoise")?.button;

export class StartButton {
  #panel;
  #runner;
  #watch;
  #start = button("ardoise-start", "▶");
  #resume = button("ardoise-floating", "▶");
  #stop = button("ardoise-floating ardoise-stop", "■");
  /** @type {Cell | undefined} */
  #cell;
  #isInView = true;
  #isStarting = false;

  /** @param {NotebookPanel} panel @param {CellRunner} runner @param {() => void} press */
  constructor(panel, runner, press) {
    this.#panel = panel;
    this.#runner = runner;
    this.#watch = new KernelWatch(
      panel,
      () => (this.#cell ? this.#cells() : []),
      () => this.#update(),
    );
    this.#start.onclick = this.#resume.onclick = press;
    this.#stop.onclick = () => this.#interrupt();
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting } of entries) this.#isInView = isIntersecting;
      this.#update();
    });
    observer.observe(this.#start);
    panel.content.outerNode.addEventListener("scroll", () => this.#update(), { passive: true });
    const languages = followLanguage(panel.content.node, () => this.#attach());
    panel.disposed.connect(() => [observer, languages].forEach((each) => each.disconnect()));
    panel.context.ready.then(() => {
      if (panel.isDisposed) return;
      // JupyterLab makes a cell's widget after its model, and anew if it is moved or read again.
      panel.model.cells.changed.connect(() => queueMicrotask(() => this.#attach()), panel);
      this.#attach();
      this.#startAgainAfterReload();
    });
  }

  /** Runs the notebook. A press during that run only shows the top, unless a cell is stuck. */
  async start() {
    if (this.#watch.isStuck) this.#interrupt();
    if (this.#isInView) this.#showTop();
    if (this.#isStarting) return;
    this.#isStarting = true;
    this.#update();
    try {
      const kernel = await this.#runner.kernelOf(this.#panel);
      if (!kernel || this.#panel.isDisposed) return;
      remembered()?.setItem(keyOf(kernel), this.#code());
      await this.#runner.run(this.#panel, this.#cells());
      if (optionsOf(this.#cell)?.runs === "above") this.#showTop();
      await this.#watch.check();
    } finally {
      this.#isStarting = false;
      this.#update();
    }
  }

  /** Code runs with no press only if this tab has already started that very code in this kernel. */
  async #startAgainAfterReload() {
    await this.#panel.sessionContext.ready;
    const kernel = this.#panel.sessionContext.session?.kernel;
    if (!kernel || !this.#cell || remembered()?.getItem(keyOf(kernel)) !== this.#code()) return;
    if (!(await this.#watch.check())) this.start();
  }

  #cells() {
    if (this.#panel.isDisposed) return [];
    const { widgets } = this.#panel.content;
    const end = widgets.findIndex((cell) => optionsOf(cell)?.runs === "above");
    return widgets.slice(0, end < 0 ? undefined : end).filter(isCode);
  }

  #code() {
    return JSON.stringify(this.#cells().map(sourceOf));
  }

  #interrupt() {
    this.#panel.sessionContext.session?.kernel?.interrupt();
  }

  #showTop() {
    const notebook = this.#panel.content;
    if (notebook.isDisposed) return;
    notebook.activeCellIndex = 0;
    notebook.scrollToItem(0, "start").catch(() => {}); // A later scroll took its place.
  }

  #attach() {
    if (this.#panel.isDisposed) return;
    const { node, widgets } = this.#panel.content;
    this.#cell = widgets.find(optionsOf);
    const options = optionsOf(this.#cell);
    const hidesCode = Boolean(options?.for_pupils || options?.runs === "above");
    node.classList.toggle("ardoise-for-pupils", Boolean(options?.for_pupils));
    node.classList.toggle("ardoise-runs-above", options?.runs === "above");
    for (const cell of widgets) {
      cell.toggleClass("ardoise-start-cell", cell === this.#cell);
      cell.toggleClass("ardoise-hides-code", hidesCode && isCode(cell) && isLocked(cell));
      if (options?.for_pupils && isCode(cell) && !isLocked(cell)) letFail(cell);
    }
    if (options) {
      const language = node.dataset.ardoiseLanguage ?? "";
      for (const each of [this.#start, this.#resume]) label(each, options.label, language);
      label(this.#stop, options.stop, language);
      if (this.#start.parentNode !== this.#cell?.node) this.#cell?.node.append(this.#start);
      this.#panel.node.append(this.#resume, this.#stop);
    }
    this.#update();
  }

  #update() {
    const options = !this.#panel.isDisposed && optionsOf(this.#cell);
    if (!options) return void (this.#resume.hidden = this.#stop.hidden = true);
    // Where nobody writes code, a long wait is a slow computer's, and must not be cut short.
    const canStop = this.#watch.isStuck && !this.#cells().every(isLocked);
    // While the notebook loads, the button is out of view only because it is not laid out yet.
    const isPassed = !this.#isInView && this.#panel.content.outerNode.scrollTop > 0;
    const canResume = options.for_pupils && !this.#watch.hasWidgets && isPassed;
    this.#stop.hidden = !canStop;
    this.#resume.hidden = canStop || !canResume;
    for (const each of [this.#start, this.#resume]) {
      each.setAttribute("aria-busy", String(this.#isStarting));
    }
  }
}

/** @param {string} className @param {string} symbol */
function button(className, symbol) {
  const element = Object.assign(document.createElement("button"), { className, type: "button" });
  element.dataset.symbol = symbol;
  // Or else Enter, or a double click, would open the cell for editing.
  element.dataset.lmSuppressShortcuts = "true";
  element.ondblclick = (event) => event.stopPropagation();
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string>} words By language. A lesson has them only in its own.
 * @param {string} wanted
 */
function label(element, words = {}, wanted = "") {
  const span = (/** @type {object} */ fields) =>
    Object.assign(document.createElement("span"), fields);
  const symbol = span({ textContent: `${element.dataset.symbol} ` });
  symbol.setAttribute("aria-hidden", "true");
  const lang = wanted in words ? wanted : Object.keys(words)[0];
  element.replaceChildren(symbol, span({ lang, textContent: words[lang] }));
}

/** @type {(kernel: { id: string }) => string} */
const keyOf = ({ id }) => `ardoise:started:${id}`;

/** This tab's storage, unless the browser forbids it. */
function remembered() {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}
