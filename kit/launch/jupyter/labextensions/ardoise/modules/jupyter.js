// Types for what the plugins use of JupyterLab. No browser loads this file.

/**
 * Gives one of JupyterLab's own packages, or undefined where the application lacks it, as Voilà
 * lacks most.
 * @typedef {(name: string) => Promise<any>} Borrow
 */

/**
 * @typedef {object} App
 * @property {Commands} commands
 * @property {Promise<void>} restored
 * @property {() => string[]} listPlugins
 * @property {{ serverSettings: { baseUrl: string } }} serviceManager
 */

/**
 * @typedef {object} Commands
 * @property {(id: string, options: object) => void} addCommand
 * @property {(id: string, args?: object) => Promise<unknown>} execute
 */

export {};
