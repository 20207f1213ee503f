import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setPreference } from "../../kit/ui/browser/preferences.js";
import { playSound, soundAttribute, unlockSounds } from "../../kit/ui/browser/sounds.js";
import { Reader } from "../../kit/ui/browser/speech.js";
import { parseHTML } from "../../tools/browser/libraries.js";

const { document, Event, HTMLElement } = parseHTML("<html><body></body></html>");
const [speaking, notes, faded] = [[], [], []];
let now = 0;

const parameter = { setValueAtTime: () => parameter, setTargetAtTime: () => faded.push(now) };
parameter.linearRampToValueAtTime = parameter.exponentialRampToValueAtTime = () => parameter;
class AudioNode {
  gain = parameter;
  frequency = parameter;
  connect = (next) => next;
  start = (time) => notes.push(time);
  stop() {}
}
HTMLElement.prototype.getClientRects = function () {
  return this.closest("[hidden]") ? [] : [{}];
};
globalThis.navigator ??= { languages: [] };
Object.assign(globalThis, {
  document,
  GainNode: AudioNode,
  OscillatorNode: AudioNode,
  AudioContext: class {
    state = "running";
    get currentTime() {
      return now;
    }
  },
  SpeechSynthesisUtterance: class {
    constructor(text) {
      this.text = text;
    }
  },
  speechSynthesis: {
    getVoices: () => [{ name: "Near", lang: "en-GB", localService: true }],
    get speaking() {
      return speaking.length > 0;
    },
    speak: (utterance) => speaking.push(utterance),
    cancel: () => speaking.splice(0),
  },
});

beforeEach(() => {
  for (const list of [speaking, notes, faded]) list.splice(0);
  now += 10;
  setPreference("aloud", true);
});

const passage = (text) => `<p data-speech="${text}" data-unasked></p>`;
const SETTINGS = '<button class="open-settings"></button>';

/** Makes a view, as one widget of a notebook. */
function widget(markup) {
  const root = document.body.appendChild(document.createElement("div"));
  const reader = new Reader(root);
  root.className = "ardoise";
  unlockSounds(root);
  function show(content, scope = "first") {
    root.innerHTML = `<div class="frame" lang="en"><button class="listen"></button>${content}</div>`;
    reader.update(scope);
  }
  show(markup);
  const touch = () => root.dispatchEvent(new Event("pointerup"));
  return { root, show, touch, listen: () => reader.listen(root.querySelector(".listen")) };
}

/** Lets the voice finish, and returns what it said. */
function hear() {
  const said = [];
  while (speaking.length) {
    assert.equal(speaking.length, 1);
    said.push(speaking[0].text);
    speaking.shift().onend();
  }
  return said;
}

test("only the widget that was touched last speaks", () => {
  const [one, two] = [widget(passage("One")), widget(passage("Two"))];
  assert.deepEqual(hear(), []);
  one.touch();
  two.touch();
  one.show(passage("One") + passage("More"));
  assert.deepEqual(hear(), ["Two"]);
});

test("only what is new and in sight is read, and a redraw repeats nothing", () => {
  const view = widget(passage("Question"));
  view.touch();
  view.show(passage("Question"));
  assert.deepEqual(hear(), ["Question"]);
  view.show(`${passage("Hint")}${passage("Question")}<div hidden>${passage("The rest")}</div>`);
  view.touch();
  assert.deepEqual(hear(), ["Hint"]);
});

test("what is voiced is read to any pupil, unless they or the teacher turned sounds off", () => {
  setPreference("aloud", false);
  const guess = (word) => `${passage("Draw")}<div data-voiced>${passage(word)}</div>`;
  const view = widget(SETTINGS + guess("Sun"));
  view.touch();
  assert.deepEqual(hear(), ["Sun"]);
  view.show(`<button class="open-settings" data-muted></button>${guess("Ball")}`);
  setPreference("sound", false);
  view.show(SETTINGS + guess("Clock"));
  setPreference("sound", true);
  assert.deepEqual(hear(), []);
});

test("a dialog stops the voice, and what it covered is not read again", () => {
  const view = widget(passage("Question"));
  view.touch();
  view.show(`${passage("Question")}<div class="veil">${passage("Paused")}</div>`);
  assert.deepEqual(hear(), ["Paused"]);
  view.show(passage("Question"));
  assert.deepEqual(hear(), []);
});

test("Listen starts with the latest news, and stops at the next step", () => {
  setPreference("aloud", false);
  const screen = `<b data-speech="Score"></b>${passage("Question")}`;
  const view = widget(screen);
  view.show(screen + passage("Hint"));
  view.listen();
  assert.deepEqual(hear(), ["Hint", "Question", "Score"]);
  view.listen();
  view.show(screen, "second");
  assert.deepEqual(hear(), []);
});

test("what the browser has dropped is asked for again as the finger lifts, and only that", () => {
  const view = widget(passage("Question"));
  view.touch();
  speaking.splice(0);
  for (let count = 0; count < 2; count++) view.root.dispatchEvent(new Event("touchend"));
  assert.deepEqual(hear(), ["Question"]);
});

test("a view with no settings, or one that the teacher has muted, is quiet", () => {
  for (const markup of ["", '<button class="open-settings" data-muted></button>']) {
    widget(markup).touch();
    playSound("tap");
  }
  assert.equal(notes.length, 0);
  widget(SETTINGS).touch();
  playSound("tap");
  assert.equal(notes.length, 1);
});

test("the audio opens once, before any touch, and only for a view that may sound", async (t) => {
  const { prepareSounds } = await import("../../kit/ui/browser/sounds.js?unopened");
  const { mock } = t.mock.method(globalThis, "AudioContext");
  t.mock.method(globalThis, "setTimeout", (run) => run());
  globalThis.requestAnimationFrame = (run) => run();
  prepareSounds(widget("").root);
  assert.equal(mock.callCount(), 0);
  for (let count = 0; count < 2; count++) prepareSounds(widget(SETTINGS).root);
  assert.equal(mock.callCount(), 1);
});

test("sounds do not pile up: a greater one cuts a lesser short, and a lesser is dropped", () => {
  widget(SETTINGS).touch();
  for (let count = 0; count < 20; count++) playSound("place");
  assert.deepEqual([notes.length, faded.length], [1, 0]);
  playSound("true");
  now += 0.1;
  playSound("tap");
  assert.deepEqual([notes.length, faded.length], [1 + 3, 1]);
});

test("the attribute plays for a new token, but not in a first tree or on a redraw", async () => {
  const view = { ...widget(SETTINGS), hasShown: false };
  view.touch();
  const { set } = soundAttribute(view);
  set(view.root, ["tap", 1], undefined);
  view.hasShown = true;
  await set(view.root, ["tap", 1], ["tap", 1]);
  assert.equal(notes.length, 0);
  await set(view.root, ["tap", 2], ["tap", 1]);
  assert.equal(notes.length, 1);
});
