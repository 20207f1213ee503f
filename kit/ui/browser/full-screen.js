// Full screen. Before Safari 16.4, its names have a prefix.

const page = /** @type {any} */ (document);

/**
 * An iPad in full screen takes quick taps for a fake keyboard, and warns of phishing; and a
 * downward stroke leaves it. It reports itself as a Mac, but no Mac has a touch screen.
 */
export function canGoFullScreen() {
  const isIPad = /Macintosh|iPad/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return !isIPad && Boolean(page.fullscreenEnabled ?? page.webkitFullscreenEnabled);
}

/** @param {any} element */
export function enterFullScreen(element) {
  (element.requestFullscreen ?? element.webkitRequestFullscreen).call(element);
}

/** @param {Element} element */
export function toggleFullScreen(element) {
  if (page.fullscreenElement ?? page.webkitFullscreenElement) {
    (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  } else enterFullScreen(element);
}
