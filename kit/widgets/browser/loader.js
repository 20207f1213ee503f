// A module that a kernel sends has no address, so it cannot import another. This one gives each
// source a blob's address, and writes that in the imports of the others. script.py calls it.

const IMPORT = /^(import [^;"]*)"(\..+?)";$/gm;

/**
 * Imports the module `entry`. The widgets of a page share their modules, as they would by address.
 * @param {string} entry
 * @param {Record<string, string>} sources By path. They must have no cycle of imports.
 * @param {string} version Kernels may differ in their version of the kit.
 * @returns {Promise<any>}
 */
export function importFrom(entry, sources, version) {
  const page = /** @type {{ ardoiseModules?: Record<string, string> }} */ (globalThis);
  const addresses = (page.ardoiseModules ??= {});

  /** @type {(name: URL) => string} */
  function addressOf(name) {
    if (addresses[name.href]) return addresses[name.href];
    const linked = sources[name.pathname.slice(1)].replace(
      IMPORT,
      (_, start, path) => `${start}"${addressOf(new URL(path, name))}";`,
    );
    const blob = new Blob([linked, `\n//# sourceURL=${name}`], { type: "text/javascript" });
    return (addresses[name.href] = URL.createObjectURL(blob));
  }

  // The address is never asked for. It resolves relative paths, and names modules in a trace.
  return import(addressOf(new URL(`https://v${version}.invalid/${entry}`)));
}
