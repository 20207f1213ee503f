// The part of anywidget's model that the widget uses. This file is only types.

/**
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(name: string, value: unknown) => void} set
 * @property {(event: string, listener: (...values: any[]) => void) => void} on
 * @property {(event: string, listener: (...values: any[]) => void) => void} off
 * @property {(message: object, callbacks?: object, buffers?: ArrayBuffer[]) => void} send
 * @property {WidgetManager} widget_manager
 */

/**
 * @typedef {object} WidgetManager
 * @property {(id: string) => Promise<any>} get_model
 * @property {(model: object) => Promise<CanvasView>} create_view
 */

/** @typedef {{ el: HTMLCanvasElement, remove: () => void }} CanvasView */

export {};
