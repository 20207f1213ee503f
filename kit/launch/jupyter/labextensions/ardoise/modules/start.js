// The command that starts a notebook, and what it takes for pupils to work in one.

/** @import { App, Borrow, NotebookPanel } from "./jupyter.js" */

import { CellRunner } from "./cells.js";
import { followPupils } from "./pupil-cells.js";
import { StartButton } from "./start-button.js";

const COMMAND = "ardoise:start";

/** @param {Borrow} borrow */
export async function plugins(borrow) {
  const notebooks = await borrow("@jupyterlab/notebook");
  if (!notebooks) return [];
  const { CodeCell } = await borrow("@jupyterlab/cells");
  const { ISessionContextDialogs } = await borrow("@jupyterlab/apputils");

  /** @param {App} app @param {any} tracker @param {any} dialogs */
  function activate({ commands }, tracker, dialogs) {
    const href = new URL("start.css", import.meta.url).href;
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
    );
    const runner = new CellRunner(CodeCell, dialogs);
    /** @type {WeakMap<NotebookPanel, StartButton>} */
    const buttons = new WeakMap();

    /** @type {(args: { id?: string }) => StartButton | undefined} */
    const buttonOf = ({ id }) =>
      buttons.get(
        id ? tracker.find((/** @type {any} */ it) => it.id === id) : tracker.currentWidget,
      );
    commands.addCommand(COMMAND, {
      label: "Ardoise ▶",
      execute: (/** @type {{ id?: string }} */ args) => buttonOf(args)?.start(),
    });

    /** @param {NotebookPanel} panel */
    function follow(panel) {
      const press = () => commands.execute(COMMAND, { id: panel.id });
      buttons.set(panel, new StartButton(panel, runner, press));
      followPupils(panel, runner);
    }
    tracker.forEach(follow);
    tracker.widgetAdded.connect((/** @type {any} */ _, /** @type {any} */ panel) => follow(panel));
  }
  const needs = { requires: [notebooks.INotebookTracker], optional: [ISessionContextDialogs] };
  return [{ id: COMMAND, autoStart: true, ...needs, activate }];
}
