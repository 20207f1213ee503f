// Gives each pupil who signs in their own code in a lesson's cells, and a new pupil the starter code.
// The kernel says who that is: see kit/exercises/pupil_code.py. The code of those who are away is
// in each cell's metadata, so that it is saved with the notebook.

/** @import { Cell, NotebookPanel } from "./jupyter.js" */
/** @import { CellRunner } from "./cells.js" */

import { isCode, isLocked, sourceOf } from "./cells.js";

const COMM_TARGET = "ardoise.pupil";

/** @type {(cell: Cell) => { starter?: string, kept?: Record<string, string> }} */
const notesOf = (cell) => cell.model.getMetadata("ardoise") ?? {};

/** @param {NotebookPanel} panel @param {CellRunner} runner */
export function followPupils(panel, runner) {
  /** @param {unknown} _ @param {{ content: { data: { pupil: string | null } } }} message */
  async function onSign(_, { content }) {
    if (panel.isDisposed) return;
    const cells = panel.content.widgets.filter((cell) => isCode(cell) && !isLocked(cell));
    if (!cells.some((cell) => "starter" in notesOf(cell))) return;
    const { pupil: leaving = null, ...others } = panel.model.getMetadata("ardoise") ?? {};
    const arriving = content.data.pupil;
    if (arriving === leaving) return;
    panel.model.setMetadata("ardoise", { ...others, pupil: arriving });
    const changed = cells.filter((cell) => handOver(cell, leaving, arriving));
    // Not awaited: the kernel's next messages wait for this function, and a run waits for those.
    if (leaving || changed.length) runner.run(panel, cells).then(() => save(panel));
  }

  const listen = () =>
    panel.sessionContext.session?.kernel?.registerCommTarget(COMM_TARGET, onSign);
  panel.sessionContext.kernelChanged.connect(listen);
  listen();
}

/**
 * Keeps a cell's code for the pupil who leaves, and puts in that of the one who arrives. Code that
 * was written with nobody signed in goes to a new pupil. Tells whether the cell's code has changed.
 * @param {Cell} cell @param {string | null} leaving @param {string | null} arriving
 */
function handOver(cell, leaving, arriving) {
  const { kept: before, ...notes } = notesOf(cell);
  const starter = notes.starter ?? ""; // A cell that a pupil has added has none.
  const source = sourceOf(cell);
  const kept = new Map(Object.entries(before ?? {}));
  if (leaving && source !== starter) kept.set(leaving, source);
  const next = kept.get(arriving ?? "") ?? (leaving ? starter : source);
  kept.delete(arriving ?? "");
  cell.model.setMetadata(
    "ardoise",
    kept.size ? { ...notes, kept: Object.fromEntries(kept) } : notes,
  );
  if (next !== source) cell.model.sharedModel.setSource(next);
  if (leaving) cell.model.sharedModel.clearUndoHistory();
  return next !== source;
}

/** @param {NotebookPanel} panel */
function save({ context, isDisposed }) {
  // JupyterLab itself tells the user of a save that fails.
  if (!isDisposed && context.contentsModel?.writable) context.save().catch(() => {});
}
