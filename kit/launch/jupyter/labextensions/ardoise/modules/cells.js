// Finds a notebook's code cells, and runs them.

/** @import { Cell, NotebookPanel } from "./jupyter.js" */

/** @type {(cell: Cell) => boolean} */
export const isCode = (cell) => cell.model.type === "code";

/** @type {(cell: Cell) => boolean} */
export const isLocked = (cell) => cell.model.getMetadata("editable") === false;

/** @type {(cell: Cell) => string} */
export const sourceOf = (cell) => cell.model.sharedModel.getSource();

const MAY_FAIL = "raises-exception";

/**
 * Lets Run All go on past an error in this cell.
 * @param {Cell} cell
 */
export function letFail({ model }) {
  const tags = model.getMetadata("tags") ?? [];
  if (!tags.includes(MAY_FAIL)) model.setMetadata("tags", [...tags, MAY_FAIL]);
}

export class CellRunner {
  #CodeCell;
  #dialogs;

  /** @param {any} CodeCell JupyterLab's class. @param {any} dialogs Its sessions' dialogs. */
  constructor(CodeCell, dialogs) {
    this.#CodeCell = CodeCell;
    this.#dialogs = dialogs;
  }

  /**
   * Waits for the notebook's kernel, and starts one if need be. JupyterLab drops a run that comes
   * before that. Gives nothing if there is no kernel to be had.
   * @param {NotebookPanel} panel
   */
  async kernelOf({ sessionContext: context }) {
    await context.ready;
    while (context.isRestarting) await nextEmission(context.statusChanged);
    if (context.hasNoKernel && (await context.startKernel())) {
      await this.#dialogs?.selectKernel(context);
    }
    return context.session?.kernel;
  }

  /**
   * Runs cells in order, past any that fail, and leaves the cursor where it is.
   * @param {NotebookPanel} panel @param {Cell[]} cells
   */
  async run({ sessionContext }, cells) {
    const metadata = { tags: [MAY_FAIL] };
    await Promise.allSettled(
      cells.map((cell) => this.#CodeCell.execute(cell, sessionContext, metadata)),
    );
  }
}

/** @param {import("./jupyter.js").Signal} signal */
function nextEmission(signal) {
  return new Promise((resolve) => {
    signal.connect(function once() {
      signal.disconnect(once);
      resolve(undefined);
    });
  });
}
