// Times that the browser keeps running between two trees.

export const TICK_MS = 250;

/** @type {WeakMap<Element, { seconds: number, rate: number, at: number }>} */
const timers = new WeakMap();

/**
 * @param {Element} element
 * @param {[seconds: number, rate: number]} time It goes up at a rate of 1, and down at −1.
 */
export function setTimer(element, [seconds, rate]) {
  timers.set(element, { seconds, rate, at: performance.now() });
  showTimer(element);
}

/** @param {Element} root */
export function showTimers(root) {
  root.querySelectorAll(".timer").forEach(showTimer);
}

/** @param {Element} element */
function showTimer(element) {
  const timer = timers.get(element);
  if (!timer) return;
  const time = Math.max(0, timer.seconds + (timer.rate * (performance.now() - timer.at)) / 1000);
  const whole = timer.rate < 0 ? Math.ceil(time) : Math.floor(time);
  const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  if (element.textContent !== text) element.textContent = text;
}
