// Make the page match a tree of nodes, and keep each element that can stay, with its focus.

const BUILD_SECONDS = 2.5;

const identity = ([tag, { key = "", class: style = "" }]) =>
  key ? `${tag}#${key}` : `${tag}.${style.split(" ")[0]}`;

// A short sum stays on one line.
const SUM = /[\d□xy²()]+(?: [+−×÷=] [\d□xy²()]+)+/g;
const tied = (text) => text.replace(SUM, (sum) => (sum.length > 20 ? sum : sum.replace(/ /g, "\u00a0")));

// Attributes that mean more than their text.
const specials = {
  key: (element, key) => (element.dataset.key = key),
  enter: (element, key) => (element.dataset.enter = key),
  scope() {},
  focus: (element, on) => element.toggleAttribute("data-focus", Boolean(on)),
  timer: (element, [seconds, rate]) => (element.timer = { seconds, rate, at: performance.now() }),
  // Only the kit's own painter writes this markup, and it escapes all text.
  svg(element, svg, was) {
    if (svg !== was) element.innerHTML = svg;
  },
  build(element, build, was) {
    if (build === was || build === undefined) return;
    const parts = [...element.firstChild.children].slice(1);
    const step = 1000 * Math.min(0.4, BUILD_SECONDS / parts.length);
    parts.forEach((part, index) => {
      part.animate({ opacity: [0, 1] }, { delay: index * step, duration: 150, fill: "backwards" });
    });
  },
  value(element, value) {
    if (!element.isTypedIn && element.value !== value) element.value = value;
  },
  surface(element, data, _, panel) {
    element.surface ??= new Surface(element, panel);
    element.surface.update(data);
  },
};

function patch(element, [, attributes, children], panel) {
  if (!attributes.svg && !attributes.surface && !attributes.timer) {
    patchChildren(element, children, panel);
  }
  const old = element.nodeAttributes ?? {};
  for (const name of Object.keys({ ...old, ...attributes })) {
    const value = attributes[name];
    if (name in specials) specials[name](element, value, old[name], panel);
    else if (value === undefined) element.removeAttribute(name);
    else if (value !== old[name]) element.setAttribute(name, value);
  }
  element.nodeAttributes = attributes;
}

function patchChildren(parent, children, panel) {
  const spare = [...parent.childNodes];
  const kept = children.map((child) => {
    const wanted = typeof child === "string" ? "text" : identity(child);
    const index = spare.findIndex((node) => node.identity === wanted);
    if (index >= 0) return spare.splice(index, 1)[0];
    const made = wanted === "text" ? new Text() : document.createElement(child[0]);
    return Object.assign(made, { identity: wanted });
  });
  spare.forEach(discard);
  kept.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
    if (node.identity !== "text") return patch(node, children[index], panel);
    const text = tied(children[index]);
    if (node.data !== text) node.data = text;
  });
}

function discard(node) {
  const inside = node.querySelectorAll?.(".surface") ?? [];
  for (const element of [node, ...inside]) element.surface?.unmount();
  node.remove();
}

function showTimers(root) {
  for (const element of root.querySelectorAll(".timer")) {
    const { seconds, rate, at } = element.timer;
    const time = Math.max(0, seconds + (rate * (performance.now() - at)) / 1000);
    const whole = rate < 0 ? Math.ceil(time) : Math.floor(time);
    const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    if (element.textContent !== text) element.textContent = text;
  }
}
