// Ardoise's extension for JupyterLab and Notebook 7. They load an extension as a module federation
// container, which is only `init` and `get`: written out here, it needs no build step.
// These files are not in static/, which Jupyter tells browsers to keep for a year, upgrade or not.

(() => {
  /** Each of these modules exports `plugins(borrow)`, which resolves to a list of plugins. */
  const MODULES = ["tile.js", "saved.js", "start.js"];

  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const load = (/** @type {string} */ name) => import(new URL(name, src).href);
  const loading = Promise.all(["polyfills.js", ...MODULES].map(load));
  /** @type {Record<string, Record<string, { get(): Promise<() => unknown> }>>} */
  let shared;

  /** @type {import("./jupyter.js").Borrow} */
  async function borrow(name) {
    const [offer] = Object.values(shared[name] ?? {});
    return offer && (await offer.get())();
  }

  // JupyterLab waits for this before it shows any widget, so the polyfills come in time.
  async function get() {
    const [, ...modules] = await loading;
    const plugins = await Promise.all(modules.map((module) => module.plugins(borrow)));
    return () => ({ __esModule: true, default: plugins.flat() });
  }

  /** @type {any} */
  const page = window;
  const init = (/** @type {typeof shared} */ scope) => void (shared = scope);
  (page._JUPYTERLAB ??= {}).ardoise = { init, get };
})();
