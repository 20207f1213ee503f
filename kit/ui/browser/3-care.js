// What a view does for its user without the kernel: it guards against slips, and owns up to silence.

const SILENCE_MS = 4000;
const DOUBLE_PRESS_MS = 900; // The slowest double click that Windows can be set to.
const REPEAT_MS = 550; // For a button that is still there, such as a lesson's Next.
const GLANCE_MS = 350; // Nobody means to press what has been on show for less.
const FOCUSABLE = "button, input, select, textarea, a[href], [tabindex]";

// The kernel answers every action with a tree, which also sweeps this notice away.
class Silence {
  constructor(root) {
    this.root = root;
  }

  expect() {
    this.timer ??= setTimeout(() => this.ownUp(), SILENCE_MS);
  }

  end() {
    clearTimeout(this.timer);
    this.timer = null;
  }

  ownUp() {
    const frame = this.root.querySelector(".frame");
    if (!frame || this.root.querySelector(".silence")) return;
    const notice = Object.assign(document.createElement("div"), { className: "notice silence" });
    Object.assign(notice, { lang: frame.lang, textContent: frame.dataset.silence });
    notice.setAttribute("role", "alert");
    this.root.append(notice);
  }
}

const controlAt = (element) => element?.closest("button, .field") ?? null;
const meaningOf = (control) => control && `${control.dataset.key} ${control.dataset.label}`;

// Children press twice, and the second press must not act on what the first brought up. So when
// the thing that was pressed gives way to another, a clear shield covers the spot for a moment.
// Two pupils may share a screen, so each press has its own. A button in the style "once" is
// shielded even if it stays, since it makes a move.
class SecondPresses {
  constructor(root) {
    Object.assign(this, { root, presses: [], shields: new Set(), keyShield: null });
    root.addEventListener("pointerdown", () => this.forgetOldPresses(), true);
    root.addEventListener("keydown", (event) => this.key(event), true);
    root.addEventListener("keyup", (event) => this.key(event), true);
    root.addEventListener("input", () => this.trustKeys(), true);
  }

  // `spot` is where the pointer was. A key has none: its second press goes where the focus is.
  note(control, scope, spot) {
    this.forgetOldPresses();
    const isOnce = control.matches(".once");
    this.presses.push({ at: performance.now(), scope, spot, isOnce, meaning: meaningOf(control) });
    if (isOnce) this.raise(spot, REPEAT_MS);
  }

  forgetOldPresses() {
    this.presses = this.presses.filter(({ at }) => performance.now() - at < DOUBLE_PRESS_MS);
  }

  afterTree(scope) {
    this.presses = this.presses.filter((press) => {
      const { spot } = press;
      const under = spot ? document.elementFromPoint(spot.x, spot.y) : document.activeElement;
      const isSame = meaningOf(controlAt(under)) === press.meaning;
      if (isSame && scope === press.scope) return true;
      const lasts = isSame && !press.isOnce ? REPEAT_MS : DOUBLE_PRESS_MS;
      const left = press.at + lasts - performance.now();
      this.raise(spot, Math.max(left, GLANCE_MS));
      return false;
    });
    this.root.append(...this.shields); // Each tree sweeps them away.
  }

  raise(spot, milliseconds) {
    const shield = Object.assign(document.createElement("div"), { className: "shield" });
    shield.addEventListener("mousedown", (event) => event.preventDefault()); // Keep the focus.
    if (spot) {
      const { left, top } = this.root.getBoundingClientRect();
      // Past an edge, it would make the page scroll.
      const within = (offset) => `clamp(var(--reach), ${offset}px, 100% - var(--reach))`;
      Object.assign(shield.style, { left: within(spot.x - left), top: within(spot.y - top) });
    } else this.keyShield = Object.assign(shield, { hidden: true });
    this.shields.add(this.root.appendChild(shield));
    setTimeout(() => this.lower(shield), milliseconds);
  }

  lower(shield) {
    this.shields.delete(shield);
    shield?.remove();
  }

  // Any other key, or text that is pasted or dictated, shows that the next Enter is meant.
  trustKeys() {
    this.presses = this.presses.filter((press) => press.spot);
    this.lower(this.keyShield);
  }

  key(event) {
    if (event.key !== "Enter" && event.key !== " ") {
      if (event.type === "keydown") this.trustKeys();
    } else if (this.shields.has(this.keyShield)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}

// Nor may a key that is held down run through the steps of a game.
function ignoreHeldKey(event) {
  const presses = event.key === "Enter" || (event.key === " " && event.target.surface);
  if (!event.repeat || !presses || event.target.matches("textarea")) return;
  event.preventDefault();
  event.stopPropagation();
}

// Safari lets the keyboard scroll a region only if the region, or something in it, takes the focus.
function letKeysScroll(root) {
  for (const region of root.querySelectorAll("div, ul, ol, pre")) {
    const overflows =
      region.scrollHeight > region.clientHeight + 1 || region.scrollWidth > region.clientWidth + 1;
    const scrolls = overflows && /auto|scroll/.test(getComputedStyle(region).overflow);
    const isStop = scrolls && !region.querySelector(FOCUSABLE);
    if (isStop && !region.hasAttribute("tabindex")) {
      Object.assign(region, { tabIndex: 0, isScrollStop: true });
    } else if (!isStop && region.isScrollStop) {
      region.removeAttribute("tabindex");
      region.isScrollStop = false;
    }
  }
}

// Before iPadOS 16.4, these names have a prefix.
const canGoFullScreen = document.fullscreenEnabled || document.webkitFullscreenEnabled;

function toggleFullScreen(root) {
  if (document.fullscreenElement ?? document.webkitFullscreenElement) {
    (document.exitFullscreen ?? document.webkitExitFullscreen).call(document);
  } else (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
}

// This is called as a view is made, and returns what to call after each tree.
function careFor(root) {
  root.classList.toggle("no-full-screen", !canGoFullScreen);
  root.addEventListener("keydown", ignoreHeldKey, true);
  new ResizeObserver(() => letKeysScroll(root)).observe(root);
  return () => requestAnimationFrame(() => letKeysScroll(root));
}
