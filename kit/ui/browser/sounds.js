// Short, soft sounds, made from sine and triangle waves.

import { preference } from "./preferences.js";

/** @typedef {[hertz: number, start: number, seconds: number, slidesTo?: number]} Note */
/** @typedef {{ wave: OscillatorType, volume: number, notes: Note[] }} Sound */

// Tunes keep to one pentatonic scale, so two that meet do not clash.
const [C4, E4, G4, C5, D5, E5, G5, A5, C6] = [262, 330, 392, 523, 587, 659, 784, 880, 1047];

/** @type {Record<string, Sound>} From the least to the most important. */
const SOUNDS = {
  tap: { wave: "sine", volume: 0.06, notes: [[E5, 0, 0.05]] },
  turn: { wave: "sine", volume: 0.07, notes: [[G4, 0, 0.1, E5]] },
  draw: { wave: "sine", volume: 0.07, notes: [[E4, 0, 0.16, C5]] },
  place: { wave: "triangle", volume: 0.14, notes: [[E4, 0, 0.08, 180]] },
  point: { wave: "sine", volume: 0.08, notes: tune(0.06, 0.14, A5, C6) },
  wrong: { wave: "sine", volume: 0.1, notes: tune(0.13, 0.2, E4, C4) },
  true: { wave: "sine", volume: 0.1, notes: tune(0.08, 0.25, C5, E5, G5) },
  call: { wave: "triangle", volume: 0.12, notes: tune(0.14, 0.3, G5, D5, G5) },
  win: { wave: "triangle", volume: 0.11, notes: tune(0.11, 0.4, G4, C5, E5, G5, E5, C6) },
};

const ATTACK_SECONDS = 0.008; // Any shorter, and a note starts with a click.
const SILENT = 0.0001; // An exponential ramp cannot reach 0.
const SHORTEST_GAP_SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Element | undefined} */
let lastTouched;
/** @type {{ rank: number, start: number, end: number, output: GainNode } | undefined} */
let playing;

/**
 * Opening the audio takes a tenth of a second, so it is done once a screen shows, and not in a move.
 * @param {HTMLElement} root
 */
export function prepareSounds(root) {
  if (!audio && maySound(root)) requestAnimationFrame(() => setTimeout(openAudio));
}

/**
 * A browser allows sound only once it has been touched, and an iPad stops it again when it sleeps.
 * @param {HTMLElement} root
 */
export function unlockSounds(root) {
  function unlock() {
    lastTouched = root;
    if (maySound(root)) wakeAudio();
  }
  for (const type of ["pointerup", "touchend", "keydown"]) {
    root.addEventListener(type, unlock, { capture: true, passive: true });
  }
}

/**
 * Plays a sound, if the pupil and the teacher allow it. Only one plays at a time: it cuts short
 * one that matters no more, and gives way to one that does.
 * @param {string} name
 * @param {Element} [source] An element of the view that makes it. By default, the last one touched.
 */
export function playSound(name, source = lastTouched) {
  const [sound, rank] = [SOUNDS[name], Object.keys(SOUNDS).indexOf(name)];
  if (!sound || !lastTouched || !source || !maySound(source) || document.hidden) return;
  wakeAudio();
  if (!audio) return;
  const start = audio.currentTime;
  if (playing && start < playing.end) {
    const isTooSoon = rank === playing.rank && start - playing.start < SHORTEST_GAP_SECONDS;
    if (rank < playing.rank || isTooSoon) return;
    playing.output.gain.setTargetAtTime(0, start, ATTACK_SECONDS);
  }
  const output = new GainNode(audio, { gain: sound.volume });
  output.connect(audio.destination);
  const ends = sound.notes.map((note) => playNote(output, sound.wave, note, start));
  playing = { rank, start, end: Math.max(...ends), output };
}

/**
 * The attribute `sound=[name, count]` of `Panel.play_sound`. A view's first tree plays nothing.
 * @param {{ root: HTMLElement, hasShown: boolean }} view
 * @returns {import("./patch.js").Special}
 */
export function soundAttribute(view) {
  return {
    set(_, sound, was) {
      const isNew = sound && view.hasShown && sound[1] !== was?.[1];
      // Once the whole tree is in place, since it says whether the teacher allows sound.
      if (isNew) queueMicrotask(() => playSound(sound[0], view.root));
    },
  };
}

/**
 * A view with no settings is quiet, since nobody could turn it off.
 * @param {Element} source
 */
export function maySound(source) {
  const settings = source.closest(".ardoise")?.querySelector(".open-settings");
  return Boolean(preference("sound") && settings && !settings.hasAttribute("data-muted"));
}

function openAudio() {
  if (globalThis.AudioContext) audio ??= new AudioContext();
}

function wakeAudio() {
  openAudio();
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * Returns when the note ends.
 * @param {GainNode} output
 * @param {OscillatorType} type
 * @param {Note} note
 * @param {number} now
 */
function playNote(output, type, [frequency, delay, seconds, slidesTo], now) {
  const [start, end] = [now + delay, now + delay + seconds];
  const oscillator = new OscillatorNode(output.context, { type, frequency });
  const envelope = new GainNode(output.context, { gain: 0 });
  oscillator.frequency.setValueAtTime(frequency, start);
  if (slidesTo) oscillator.frequency.exponentialRampToValueAtTime(slidesTo, end);
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(end);
  return end;
}

/** @type {(step: number, seconds: number, ...pitches: number[]) => Note[]} */
function tune(step, seconds, ...pitches) {
  return pitches.map((hertz, index) => [hertz, index * step, seconds]);
}
