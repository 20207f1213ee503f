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

/**
 * @typedef {object} Signal
 * @property {(slot: (sender: unknown, value: any) => void, owner?: object) => void} connect
 * @property {(slot: (sender: unknown, value: any) => void) => void} disconnect
 */

/**
 * @typedef {object} Cell A cell's widget.
 * @property {HTMLElement} node
 * @property {any} model
 * @property {(name: string, force: boolean) => void} toggleClass
 */

/**
 * @typedef {object} Notebook
 * @property {HTMLElement} node
 * @property {HTMLElement} outerNode The element that scrolls.
 * @property {Cell[]} widgets
 * @property {number} activeCellIndex
 * @property {boolean} isDisposed
 * @property {(index: number, align: string) => Promise<void>} scrollToItem
 */

/**
 * @typedef {object} SessionContext
 * @property {Promise<void>} ready
 * @property {{ kernel: any } | null} session
 * @property {boolean} hasNoKernel
 * @property {boolean} isRestarting
 * @property {() => Promise<boolean>} startKernel Gives true if the user must choose one.
 * @property {Signal} iopubMessage
 * @property {Signal} kernelChanged
 * @property {Signal} statusChanged
 */

/**
 * @typedef {object} NotebookPanel
 * @property {string} id
 * @property {HTMLElement} node
 * @property {Notebook} content
 * @property {any} context
 * @property {any} model
 * @property {SessionContext} sessionContext
 * @property {boolean} isDisposed
 * @property {Signal} disposed
 */

export {};
