// One view of a panel: it shows the kernel's tree, and reports presses and typing.

const WAYS_OUT = '.veil [data-key="close"], .veil [data-key="answer no"]';
const GHOST_CLICK_MS = 700;
const viewsOnPage = new Set();

class Panel {
  constructor(model, root) {
    Object.assign(this, { model, root, touched: new Map(), lastTouch: -Infinity });
    root.className = "ardoise";
    root.tabIndex = -1;
    root.dataset.lmSuppressShortcuts = "true"; // Or typing "x" would cut the notebook's cell.
    root.textContent = model.get("_waiting");
    Object.assign(this, { silence: new Silence(root), afterTree: careFor(root) });
    this.secondPresses = new SecondPresses(root);
    root.addEventListener("click", (event) => this.click(event));
    root.addEventListener("pointerdown", (event) => this.touch(event));
    root.addEventListener("pointerup", (event) => this.lift(event));
    root.addEventListener("input", ({ target }) => (target.isTypedIn = true));
    root.addEventListener("change", () => this.act(""));
    root.addEventListener("keydown", (event) => this.key(event));
    // Help with the keys is only for those who use them.
    const noteKey = ({ key, target }) => {
      // Typing a name on a tablet's own keyboard does not count.
      if (key === "Tab" || !target.matches(".field")) root.classList.add("by-keyboard");
    };
    root.addEventListener("keydown", noteKey, true);
    root.addEventListener("pointerdown", () => root.classList.remove("by-keyboard"), true);
  }

  receive(message, buffers) {
    this.silence.end();
    if (message.kind === "tree") this.show(message.tree);
    // The kernel tells every view, and one file is enough.
    if (message.kind === "download" && this.isLastUsed()) download(message, buffers);
    if (message.kind === "fault") {
      console.error(message.text);
      const notice = Object.assign(document.createElement("div"), { className: "notice fault" });
      notice.textContent = message.text;
      this.root.append(notice);
    }
  }

  isLastUsed() {
    return [...viewsOnPage].every((view) => view === this || !(view.usedAt > (this.usedAt ?? 0)));
  }

  show(tree) {
    const hadFocus = this.root.contains(document.activeElement);
    const isNewStep = tree[1].scope !== this.scope;
    this.scope = tree[1].scope;
    patchChildren(this.root, [tree], this);
    showTimers(this.root);
    const dialog = [...this.root.querySelectorAll(".veil")].pop();
    for (const child of this.root.querySelectorAll("[inert]")) child.inert = false;
    for (const child of dialog?.parentNode.children ?? []) child.inert = child !== dialog;
    const area = dialog ?? this.root;
    if (hadFocus && (isNewStep || !area.contains(document.activeElement))) this.focusIn(area);
    this.secondPresses.afterTree(this.scope);
    this.afterTree();
  }

  // Keyboard players go on from the next thing to do. A finger is spared the on-screen keyboard.
  focusIn(area) {
    const target = area.querySelector("[data-focus]") ?? area.querySelector(".veil button");
    const isUnwanted = target?.matches("input") && performance.now() - this.lastTouch < 3000;
    (target && !isUnwanted ? target : this.root).focus({ preventScroll: true });
  }

  act(key, value = null, buffers = [], label = null) {
    const fields = {};
    for (const field of this.root.querySelectorAll(".field")) {
      if (field.isTypedIn) fields[field.dataset.key] = field.value;
      field.isTypedIn = false;
    }
    this.usedAt = performance.now();
    this.silence.expect();
    this.send({ kind: "act", scope: this.scope, key, label, value, fields }, buffers);
  }

  send(message, buffers = []) {
    try {
      this.model.send(message, undefined, buffers);
    } catch {
      this.silence.ownUp(); // The kernel has gone.
    }
  }

  press(button, spot) {
    if (button.getAttribute("aria-disabled")) return;
    if (button.matches(".full-screen")) return toggleFullScreen(this.root);
    this.secondPresses.note(button, this.scope, spot);
    this.act(button.dataset.key, null, [], button.dataset.label);
  }

  click(event) {
    const button = event.target.closest("button");
    const isGhost = event.detail > 0 && performance.now() - this.lastTouch < GHOST_CLICK_MS;
    if (button && !isGhost) this.press(button, event.detail > 0 ? event : null);
  }

  // A browser gives no click while another finger is down, as it is when two pupils share a screen.
  touch(event) {
    if (event.pointerType === "touch") {
      this.touched.set(event.pointerId, event.target.closest("button"));
    } else this.lastTouch = -Infinity;
  }

  lift(event) {
    const button = this.touched.get(event.pointerId);
    this.touched.delete(event.pointerId);
    if (!button?.contains(document.elementFromPoint(event.clientX, event.clientY))) return;
    this.lastTouch = performance.now();
    this.press(button, event);
  }

  key(event) {
    // The notebook takes Enter and the arrows for itself, whatever has the focus.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.key === "Escape") {
      const way = [...this.root.querySelectorAll(WAYS_OUT)].pop(); // The last dialog is on top.
      if (way) this.act(way.dataset.key);
    }
    if (event.key === "Enter" && event.target.dataset.enter) {
      event.preventDefault();
      event.target.select(); // What is typed ahead of the reply starts afresh.
      this.secondPresses.note(event.target, this.scope, null);
      this.act(event.target.dataset.enter);
    }
  }
}

function download({ name, type }, buffers) {
  const href = URL.createObjectURL(new Blob(buffers, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function render({ model, el }) {
  const panel = new Panel(model, el.appendChild(document.createElement("div")));
  const receive = (message, buffers) => panel.receive(message, buffers);
  const ticking = setInterval(() => showTimers(panel.root), 250);
  viewsOnPage.add(panel);
  model.on("msg:custom", receive);
  keepHearing(model);
  model.send({ kind: "hello" });
  return () => {
    clearInterval(ticking);
    model.off("msg:custom", receive);
    discard(panel.root);
    viewsOnPage.delete(panel);
    if (!viewsOnPage.size) panel.send({ kind: "gone" });
  };
}

export default { render };
