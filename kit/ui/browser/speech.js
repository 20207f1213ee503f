// Reads a view aloud. kit/ui/speech.py has marked its passages, and put their sums into words.

import { topDialog } from "./dialogs.js";
import { findAll, keyOf, targetOf } from "./elements.js";
import { preference } from "./preferences.js";
import { maySound } from "./sounds.js";
import { voiceFor } from "./voices.js";

/** @typedef {{ id: string, text: string, element: HTMLElement }} Passage */

const RATE = 0.9; // A little slow, for young ears.
const SECRET_VOLUME = 0.5; // The guesser is at the same table.
const RETRY_MS = 250;

/** @type {Reader | undefined} A notebook has many views. Only the last one touched may speak. */
let inUse;

globalThis.addEventListener?.("pagehide", () => inUse?.stop());
globalThis.document?.addEventListener("visibilitychange", () => inUse?.stop());

export class Reader {
  #root;
  #scope = "";
  /** @type {Map<string, Passage>} All that the view holds, secrets included, by id. */
  #passages = new Map();
  /** @type {Set<string>} Of those, the ones that have had their turn to be read unasked. */
  #heard = new Set();
  /** @type {string[]} The last to have appeared during this step, such as a hint or a verdict. */
  #news = [];
  /** @type {string[]} */
  #queue = [];
  /** @type {{ id: string, utterance: SpeechSynthesisUtterance } | undefined} */
  #saying;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    // A browser lets a page speak once a finger or a key has been lifted.
    for (const type of ["pointerup", "keyup"]) {
      root.addEventListener(type, (event) => {
        this.#takeTurn();
        if (!targetOf(event).closest(".listen")) this.#readUnheard();
      });
    }
    root.addEventListener("touchend", () => this.#retry());
  }

  get #voice() {
    return voiceFor(this.#root.querySelector(".frame")?.getAttribute("lang") ?? "");
  }

  /** Shows the Listen buttons if there is a voice for the view's language. */
  offerToSpeak() {
    this.#root.classList.toggle("can-speak", Boolean(this.#voice));
  }

  /**
   * Call it when the view, the voices or the preferences have changed, and it has been laid out.
   * @param {string} scope
   */
  update(scope) {
    const [before, isNewStep] = [this.#passages, scope !== this.#scope];
    const passages = findAll(this.#root, "[data-speech], [data-secret]").map(passageOf);
    this.#scope = scope;
    this.#passages = byId(passages);
    this.#heard = new Set([...this.#heard].filter((id) => this.#passages.has(id)));
    const news = passages.filter((each) => isUnasked(each) && !before.has(each.id));
    if (isNewStep || news.length) this.#news = isNewStep ? [] : news.map(({ id }) => id);
    if (isNewStep) this.stop();
    else if (this.#saying && !this.#canBeRead(this.#saying.id)) this.#read(this.#queue);
    this.#readUnheard();
    this.#showProgress();
  }

  /**
   * Reads what a Listen button is for: the latest news, the instructions, then all the rest.
   * Pressed again, it stops.
   * @param {HTMLElement} button
   */
  listen(button) {
    this.#takeTurn();
    if (button.matches(".speaking")) return this.stop();
    if (button.matches("[data-secret]")) return this.#read([passageOf(button).id]);
    const area = button.closest(".my-settings") ?? this.#root.querySelector(".frame");
    const all = findAll(area ?? this.#root, "[data-speech]").map(passageOf);
    const news = all.filter(({ id }) => this.#news.includes(id));
    this.#read([...news, ...all.filter(isUnasked), ...all].map(({ id }) => id));
  }

  stop() {
    this.#read([]);
  }

  #takeTurn() {
    if (inUse !== this) inUse?.stop();
    inUse = this;
  }

  /** What is new comes straight after the passage that is being read. */
  #readUnheard() {
    if (inUse !== this || document.hidden || !this.#voice) return;
    const unheard = [...this.#passages.values()]
      .filter((each) => isWanted(each) && !this.#heard.has(each.id) && this.#canBeRead(each.id))
      .map(({ id }) => id);
    for (const id of unheard) this.#heard.add(id);
    this.#queue.unshift(...unheard);
    if (unheard.length && !this.#saying) this.#sayNext();
  }

  /** @param {string[]} ids */
  #read(ids) {
    const wasSpeaking = this.#saying;
    this.#saying = undefined;
    if (wasSpeaking) speechSynthesis.cancel();
    this.#queue = [...new Set(ids)].filter((id) => this.#canBeRead(id));
    for (const id of this.#queue) this.#heard.add(id);
    this.#sayNext();
  }

  #sayNext() {
    this.#queue = this.#queue.filter((id) => this.#canBeRead(id));
    const passage = this.#passages.get(this.#queue.shift() ?? "");
    const voice = passage && this.#voice;
    this.#saying = undefined;
    if (passage && voice) {
      const utterance = new SpeechSynthesisUtterance(passage.text);
      const volume = passage.element.matches("[data-secret]") ? SECRET_VOLUME : 1;
      Object.assign(utterance, { voice, volume, lang: voice.lang, rate: RATE });
      utterance.onend = () => this.#saying?.utterance === utterance && this.#sayNext();
      utterance.onerror = () => this.#saying?.utterance === utterance && this.stop();
      this.#saying = { id: passage.id, utterance };
      speechSynthesis.speak(utterance);
      setTimeout(() => this.#retry(), RETRY_MS);
    }
    this.#showProgress();
  }

  /** Chrome may drop what comes just after a cancel, and an iPad what no touch has asked for. */
  #retry() {
    if (this.#saying && !speechSynthesis.speaking && !speechSynthesis.pending) {
      speechSynthesis.speak(this.#saying.utterance);
    }
  }

  /**
   * Whether a passage is still there, in sight, and not behind a dialog.
   * @param {string} id
   */
  #canBeRead(id) {
    const element = this.#passages.get(id)?.element;
    if (!element?.getClientRects().length) return false;
    const isAbove = element.closest(".my-settings, .notice");
    return Boolean(isAbove) || (topDialog(this.#root) ?? this.#root).contains(element);
  }

  /** Lights the passage that is being read, so that a child can follow, and its Listen button. */
  #showProgress() {
    const element = this.#passages.get(this.#saying?.id ?? "")?.element;
    const isSecret = element?.matches("[data-secret]");
    for (const each of findAll(this.#root, ".being-read")) each.classList.remove("being-read");
    if (!isSecret) element?.classList.add("being-read");
    for (const button of findAll(this.#root, ".listen")) {
      const isOwn = isSecret ? button === element : element && !button.matches("[data-secret]");
      button.classList.toggle("speaking", Boolean(isOwn));
    }
  }
}

/**
 * The same words are news again under another key, as in the next exercise.
 * @param {HTMLElement} element
 * @returns {Passage}
 */
function passageOf(element) {
  const { speech, secret } = element.dataset;
  const holder = /** @type {HTMLElement | null} */ (element.closest("[data-key]"));
  const text = speech ?? secret ?? "";
  return { id: JSON.stringify([holder && keyOf(holder), speech, secret]), text, element };
}

/**
 * The coach's two forms may have the same words, and only one of them is in sight.
 * @param {Passage[]} passages
 */
function byId(passages) {
  /** @type {Map<string, Passage>} */
  const found = new Map();
  for (const each of passages) {
    if (!found.has(each.id) || each.element.getClientRects().length) found.set(each.id, each);
  }
  return found;
}

/** @param {Passage} passage */
function isUnasked({ element }) {
  return element.hasAttribute("data-unasked");
}

/**
 * Whether this pupil's settings have a passage read as it appears.
 * @param {Passage} passage
 */
function isWanted(passage) {
  const isVoiced = passage.element.closest("[data-voiced]") && maySound(passage.element);
  return isUnasked(passage) && (preference("aloud") || isVoiced);
}
