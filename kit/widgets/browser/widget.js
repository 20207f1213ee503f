// The front end of a panel's widget, in the shape that anywidget asks for.

import { create } from "../../ui/browser/elements.js";
import { View } from "../../ui/browser/view.js";
import { NotebookHost } from "./host.js";
import { keepHearing } from "./slow-loading.js";

/** @import { Model } from "./model.js" */

/** @param {string} styles */
export function makeWidget(styles) {
  addStyles(styles);
  /** @type {Set<NotebookHost>} A page may show one widget several times. */
  const hosts = new Set();

  /** @param {{ model: Model, el: HTMLElement }} context */
  function render({ model, el }) {
    el.classList.add("ardoise-host");
    const root = el.appendChild(create("div"));
    const host = new NotebookHost(model, root, styles);
    const view = new View(root, host);
    root.append(create("div", { className: "no-answer", textContent: model.get("_waiting") }));
    keepKeysFromNotebook(root);

    /** @type {(message: any, buffers: BlobPart[]) => void} */
    function receive(message, buffers) {
      host.silence.cancel();
      if (message.kind === "tree") view.show(message.tree);
      if (message.kind === "fault") view.fault(message.text);
      // The kernel tells every view, and one file is enough.
      if (message.kind === "download" && [...hosts].every(({ usedAt }) => usedAt <= host.usedAt)) {
        view.download(message.name, message.type, buffers);
      }
    }

    /**
     * A kernel outlasts its tab, and the desk would take a pupil to be still here.
     * @param {PageTransitionEvent} event
     */
    function leaveSeat({ persisted }) {
      const hasSeat = root.isConnected && root.querySelector('[data-key="memory"]');
      if (hasSeat && !persisted) host.send({ kind: "gone" });
    }

    hosts.add(host);
    addEventListener("pagehide", leaveSeat);
    model.on("msg:custom", receive);
    keepHearing(model);
    host.send({ kind: "hello" });
    return () => {
      model.off("msg:custom", receive);
      removeEventListener("pagehide", leaveSeat);
      view.close();
      root.remove();
      hosts.delete(host);
      if (!hosts.size) host.send({ kind: "gone" });
    };
  }

  return { render };
}

/**
 * A page has one copy. Setting it again, even unchanged, would have the whole page laid out again.
 * @param {string} styles
 */
function addStyles(styles) {
  const id = "ardoise-styles";
  const sheet = document.getElementById(id) ?? document.head.appendChild(create("style", { id }));
  if (sheet.textContent !== styles) sheet.textContent = styles;
}

/**
 * Typing "x" would cut the cell, and the notebook takes Enter and the arrows whatever has the focus.
 * Ctrl+S still saves.
 * @param {HTMLElement} root
 */
function keepKeysFromNotebook(root) {
  // Notebook 7.2 looks for this mark on the focused element, and not on those around it.
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) target.setAttribute("data-lm-suppress-shortcuts", "true");
  });
  root.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    else if (event.key.toLowerCase() === "s") passToNotebook(event, root);
  });
}

/**
 * Presses a key again from outside the widget, where the notebook's shortcuts hear it.
 * @param {KeyboardEvent} event @param {HTMLElement} root
 */
function passToNotebook(event, root) {
  event.stopPropagation();
  const isIgnored = root.parentElement?.dispatchEvent(new KeyboardEvent(event.type, event));
  if (isIgnored === false) event.preventDefault();
}
