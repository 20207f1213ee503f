// Makes elements match a tree of nodes, and keeps each one that can stay, with its focus.

/** @import { Tree } from "./host.js" */

/**
 * @typedef {object} Special An attribute that means more than its text.
 * @property {(element: any, value: any, was: any) => void} set
 *   Called for every tree that has the attribute, and with `undefined` for the first that has not.
 * @property {(element: any) => void} [remove] Called when the element leaves the page.
 * @property {boolean} [fills] Whether it makes the element's content itself.
 */

const SUM = /[\d□xy²()]+(?: [+−×÷=] [\d□xy²()]+)+/g;
const LONGEST_UNBROKEN_SUM = 20;

export class Patcher {
  /** @type {WeakMap<Node, Tree | string>} What each element or text shows. */
  #shown = new WeakMap();
  #specials;

  /** @param {Record<string, Special>} specials By the attribute's name. */
  constructor(specials) {
    this.#specials = new Map(Object.entries(specials));
  }

  /**
   * Makes these the only children of `parent`, but for those that have `data-kept`.
   * @param {Element} parent
   * @param {(Tree | string)[]} children
   */
  patch(parent, children) {
    const spare = [...parent.childNodes].filter((node) => !isKept(node));
    const nodes = children.map((child) => {
      const wanted = identity(child);
      const index = spare.findIndex((node) => identity(this.#shown.get(node)) === wanted);
      return index >= 0 ? spare.splice(index, 1)[0] : emptyNode(parent.ownerDocument, child);
    });
    for (const node of spare) {
      this.#release(node);
      node.remove();
    }
    nodes.forEach((node, index) => {
      const [child, there] = [children[index], parent.childNodes[index] ?? null];
      if (node !== there) parent.insertBefore(node, there);
      if (typeof child === "string") patchText(node, child);
      else this.#patchElement(/** @type {Element} */ (node), child);
      this.#shown.set(node, child);
    });
  }

  /**
   * @param {Element} element
   * @param {Tree} tree
   */
  #patchElement(element, [, attributes, children]) {
    // Children first, since a list's value must be one of its options.
    const isFilled = Object.keys(attributes).some((name) => this.#specials.get(name)?.fills);
    if (!isFilled) this.patch(element, children);
    const old = this.#attributesOf(element);
    for (const name of Object.keys({ ...old, ...attributes })) {
      const [value, special] = [attributes[name], this.#specials.get(name)];
      if (special) special.set(element, value, old[name]);
      else if (value === undefined) element.removeAttribute(name);
      else if (value !== old[name]) element.setAttribute(name, value);
    }
  }

  /** @param {Node} node */
  #release(node) {
    if (!this.#shown.has(node)) return;
    for (const child of [...node.childNodes]) this.#release(child);
    for (const name in this.#attributesOf(node)) this.#specials.get(name)?.remove?.(node);
  }

  /** @param {Node} node */
  #attributesOf(node) {
    const shown = this.#shown.get(node);
    return typeof shown === "object" ? shown[1] : {};
  }
}

/**
 * An element stays for a node of the same tag and key or, with no key, of the same first class.
 * @param {Tree | string | undefined} child
 */
function identity(child) {
  if (typeof child !== "object") return typeof child;
  const [tag, { key, class: classes = "" }] = child;
  return key ? `${tag}#${key}` : `${tag}.${classes.split(" ")[0]}`;
}

/** @param {Node} node */
function isKept(node) {
  return /** @type {Partial<HTMLElement>} */ (node).dataset?.kept !== undefined;
}

/**
 * @param {Document} document
 * @param {Tree | string} child
 */
function emptyNode(document, child) {
  return typeof child === "string" ? document.createTextNode("") : document.createElement(child[0]);
}

/**
 * A short sum stays on one line. A longer one breaks at an = sign, if its sides are short.
 * @param {string} sum
 * @returns {string}
 */
function unbrokenSum(sum) {
  if (sum.length <= LONGEST_UNBROKEN_SUM) return sum.replaceAll(" ", "\u00a0");
  return sum.includes(" = ") ? sum.split(" = ").map(unbrokenSum).join(" =\u00a0") : sum;
}

/**
 * @param {Node} node
 * @param {string} text
 */
function patchText(node, text) {
  const unbroken = text.replace(SUM, unbrokenSum);
  if (node.textContent !== unbroken) node.textContent = unbroken;
}
