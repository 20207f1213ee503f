// Shows the ipycanvas on which the kernel paints a surface.

/** @import { SurfaceData } from "../../ui/browser/host.js" */
/** @import { CanvasView, WidgetManager } from "./model.js" */

export class CanvasPainter {
  /** @type {HTMLCanvasElement | null} */
  element = null;
  /** @type {Promise<CanvasView | undefined> | undefined} */
  #view;
  #isRemoved = false;
  #manager;

  /** @param {WidgetManager} manager */
  constructor(manager) {
    this.#manager = manager;
  }

  /** @param {SurfaceData} data */
  async show({ canvas = "" }) {
    this.#view ??= this.#open(canvas);
    this.element = (await this.#view)?.el ?? null;
  }

  async remove() {
    this.#isRemoved = true;
    (await this.#view)?.remove();
  }

  /** @param {string} id */
  async #open(id) {
    try {
      const view = await this.#manager.create_view(await this.#manager.get_model(id));
      view.el.tabIndex = -1; // It would swallow Tab.
      return view;
    } catch (error) {
      // The kernel closes a canvas as its surface goes, which a slow page may only hear later.
      if (!this.#isRemoved) throw error;
    }
  }
}
