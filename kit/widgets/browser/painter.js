// Shows the ipycanvas on which the kernel paints a surface.

/** @import { SurfaceData } from "../../ui/browser/host.js" */
/** @import { CanvasView, WidgetManager } from "./model.js" */

export class CanvasPainter {
  /** @type {HTMLCanvasElement | null} */
  element = null;
  /** @type {Promise<CanvasView> | undefined} */
  #view;
  #manager;

  /** @param {WidgetManager} manager */
  constructor(manager) {
    this.#manager = manager;
  }

  /** @param {SurfaceData} data */
  async show({ canvas = "" }) {
    this.#view ??= this.#manager
      .get_model(canvas)
      .then((model) => this.#manager.create_view(model));
    this.element = (await this.#view).el;
    this.element.tabIndex = -1; // It would swallow Tab.
  }

  remove() {
    this.#view?.then((view) => view.remove());
  }
}
