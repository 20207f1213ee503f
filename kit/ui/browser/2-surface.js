// An ipycanvas, under a clear sheet that shows each drag at once and sends it when it ends.

const TAP_PIXELS = 6;
const PATIENCE_MS = 5000; // Ink that the kernel never answers fades all the same.
const KEYS = /^(Arrow.*|Enter|Escape|Backspace|Delete|.)$/;

class Surface {
  drags = new Map(); // By pointer while the finger is down, then by gesture until it is settled.

  constructor(element, panel) {
    Object.assign(this, { element, panel, sheet: document.createElement("canvas") });
    this.sheet.className = "sheet";
    this.pen = this.sheet.getContext("2d");
    element.append(this.sheet);
    element.addEventListener("pointerdown", (event) => this.begin(event));
    element.addEventListener("pointermove", (event) => this.follow(event));
    element.addEventListener("pointerup", (event) => this.finish(event));
    element.addEventListener("pointercancel", (event) => this.drop(event.pointerId));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("keydown", (event) => this.press(event));
    this.observer = new ResizeObserver(() => this.measure());
  }

  update(data) {
    const isNew = data.canvas !== this.data?.canvas;
    this.data = data;
    if (isNew) this.mount(data.canvas);
    // A frame later, so that the kernel's picture is there before the ink goes.
    const settled = data.settled.filter((id) => this.drags.has(id));
    settled.forEach((id) => requestAnimationFrame(() => this.drop(id)));
  }

  async mount(id) {
    this.unmount();
    const manager = this.panel.model.widget_manager;
    const view = await manager.create_view(await manager.get_model(id));
    if (id !== this.data.canvas || !this.element.isConnected) return view.remove();
    this.view = view;
    view.el.tabIndex = -1;
    view.el.setAttribute("aria-hidden", "true");
    this.element.prepend(view.el);
    this.observer.observe(this.element);
  }

  unmount() {
    this.observer.disconnect();
    this.view?.remove();
    this.view = null;
  }

  measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    const ratio = devicePixelRatio;
    [this.sheet.width, this.sheet.height] = [width * ratio, height * ratio];
    const value = { width, height, ratio, finger: matchMedia("(pointer: coarse)").matches };
    this.panel.send({ kind: "measure", key: this.element.dataset.key, value });
  }

  // The scene keeps its proportions, in the middle of whatever room this view has.
  placing() {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [across, down] = this.data.size;
    const scale = Math.min(width / across, height / down);
    return { left, top, scale, x: (width - across * scale) / 2, y: (height - down * scale) / 2 };
  }

  spot(event, { left, top, scale, x, y }) {
    const spot = [event.clientX - left - x, event.clientY - top - y];
    return spot.map((pixels) => Math.round((100 * pixels) / scale) / 100);
  }

  begin(event) {
    if (event.button !== 0 || !this.view) return;
    event.preventDefault();
    this.element.focus({ preventScroll: true });
    this.element.setPointerCapture(event.pointerId);
    const { data } = this;
    const [spot, finger] = [this.spot(event, this.placing()), event.pointerType !== "mouse"];
    const grip = gripAt(this.pen, data.grips, spot, finger);
    const boxes = grip?.follow === "carry" ? (grip.carried ?? [grip.box]) : [];
    const pieces = boxes.map((box) => cutOut(this.view.el, this.view.el.width / data.size[0], box));
    this.drags.set(event.pointerId, { data, grip, pieces, finger, spots: [spot], moved: false });
  }

  follow(event) {
    const drag = this.drags.get(event.pointerId);
    if (!drag) return;
    const placing = this.placing();
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const step of steps.length ? steps : [event]) drag.spots.push(this.spot(step, placing));
    drag.moved ||= distance(drag.spots[0], lastOf(drag.spots)) * placing.scale > TAP_PIXELS;
    this.show();
  }

  finish(event) {
    const drag = this.drags.get(event.pointerId);
    if (!drag) return;
    this.follow(event);
    const id = Math.random().toString(36).slice(2);
    this.drags.delete(event.pointerId);
    this.drags.set(id, drag);
    setTimeout(() => this.drop(id), PATIENCE_MS);
    const { spots, finger, data } = drag;
    const stride = Math.ceil(spots.length / 1000);
    const kept = spots.filter((_, index) => index % stride === 0 || index === spots.length - 1);
    const frames = { frame: data.frame, last_frame: this.data.frame };
    this.send({ id, finger, ...frames, spots: drag.moved ? kept : [spots[0]] });
  }

  drop(id) {
    if (this.drags.delete(id)) this.show();
  }

  show() {
    const { pen, sheet } = this;
    const { scale, x, y } = this.placing();
    const ratio = sheet.width / this.element.clientWidth;
    pen.resetTransform();
    pen.clearRect(0, 0, sheet.width, sheet.height);
    pen.setTransform(scale * ratio, 0, 0, scale * ratio, x * ratio, y * ratio);
    for (const drag of this.drags.values()) if (drag.grip && drag.moved) preview(pen, drag);
  }

  press(event) {
    // AltGr, which French keyboards need for #, reports itself as Ctrl and Alt.
    const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
    if (!KEYS.test(event.key) || (isCommand && !/^[azy]$/i.test(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    const shift = event.shiftKey && (isCommand || event.key.startsWith("Arrow")) ? "Shift+" : "";
    this.send({ key: isCommand ? `Ctrl+${shift}${event.key.toLowerCase()}` : shift + event.key });
  }

  send(gesture) {
    this.panel.act(this.element.dataset.key, gesture);
  }
}
