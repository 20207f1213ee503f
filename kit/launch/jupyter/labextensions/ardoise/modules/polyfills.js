// anywidget 0.11 calls four functions that Safari lacks before 17.4, and Chrome before 116. It does
// so before it runs a widget's own script, so they come with this extension. Each is only as
// complete as anywidget needs.

AbortSignal.any ??= (signals) => {
  const controller = new AbortController();
  for (const signal of signals) {
    const abort = () => controller.abort(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { signal: controller.signal });
  }
  return controller.signal;
};

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("Timed out", "TimeoutError")), milliseconds);
  return controller.signal;
};

AbortSignal.prototype.throwIfAborted ??= function () {
  if (this.aborted) throw this.reason ?? new DOMException("Aborted", "AbortError");
};

// A widget's state is JSON, with binary buffers among it.
globalThis.structuredClone ??= function clone(value) {
  if (Array.isArray(value)) return value.map(clone);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, clone(each)]));
};
