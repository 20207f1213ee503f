import assert from "node:assert/strict";
import { test } from "node:test";
import { setField, noteTyping, takeTyping } from "../../kit/ui/browser/fields.js";
import { Patcher } from "../../kit/ui/browser/patch.js";
import { parseHTML } from "../../tools/browser/libraries.js";

const node = (tag, attributes = {}, ...children) => [tag, attributes, children];
const item = (key) => node("li", { key }, key);

/** Returns an empty element, and a function that patches it and returns its markup. */
function start(specials = {}) {
  const root = parseHTML("<main></main>").document.querySelector("main");
  const key = { set: (element, value) => (element.dataset.key = value) };
  const patcher = new Patcher({ key, ...specials });
  function show(...children) {
    patcher.patch(root, children);
    return root.innerHTML;
  }
  return { root, show };
}

test("a string is text, never markup", () => {
  const { root, show } = start();
  show(node("p", {}, "<img src=x>", node("b", {}, "&amp;")));
  assert.equal(root.querySelector("img"), null);
  assert.equal(root.textContent, "<img src=x>&amp;");
});

test("attributes are added, changed and removed on the same element", () => {
  const { root, show } = start();
  show(node("p", { class: "said", title: "a", "aria-pressed": true }));
  const element = root.firstChild;
  show(node("p", { class: "said right", lang: "fr", "aria-pressed": false }));
  assert.ok(root.firstChild === element);
  assert.deepEqual(Object.fromEntries([...element.attributes].map((a) => [a.name, a.value])), {
    class: "said right",
    lang: "fr",
    "aria-pressed": "false",
  });
});

test("an element gives way to one of another tag, key or first class", () => {
  const first = node("p", { class: "a" });
  const others = [node("b", { class: "a" }), node("p", { class: "b a" }), item("a"), "text"];
  for (const other of others) {
    const { root, show } = start();
    show(first);
    const element = root.firstChild;
    show(other);
    assert.equal(root.childNodes.length, 1);
    assert.ok(root.firstChild !== element);
  }
});

test("elements follow their keys to a new order", () => {
  const { root, show } = start();
  show(...["a", "b", "c"].map(item));
  const [a, , c] = root.children;
  show(...["c", "d", "a"].map(item));
  assert.equal(root.textContent, "cda");
  assert.ok(root.firstChild === c && root.lastChild === a);
});

test("an element is not moved when its neighbours come and go, or it would lose the focus", (t) => {
  const { root, show } = start();
  show(...["a", "b"].map(item));
  const insert = t.mock.method(root, "insertBefore");
  show(...["x", "y", "b", "z"].map(item));
  assert.deepEqual(
    insert.mock.calls.map((call) => call.arguments[0].dataset.key),
    ["x", "y", "z"],
  );
});

test("whatever else was put in the parent goes", () => {
  const { root, show } = start();
  show(node("p"));
  root.prepend("Waiting", root.ownerDocument.createElement("p"));
  assert.equal(show(node("p"), "!"), "<p></p>!");
});

test("a short sum stays on one line, and a long one breaks before an = if it can", () => {
  const { root, show } = start();
  const long = "1000 + 2000 + 3000 + 4000";
  const spaces = () => root.textContent.replaceAll("\u00a0", "_");
  show(`Try 2 + 3 = 5 or ${long}`);
  assert.equal(spaces(), `Try 2_+_3_=_5 or ${long}`);
  show("40 × 2 + 3 × 2 = 80 + 6 = 86");
  assert.equal(spaces(), "40_×_2_+_3_×_2 =_80_+_6 =_86");
});

test("a special attribute hears every tree, even the same one, and then its absence", () => {
  const heard = [];
  const { show } = start({ slow: { set: (_, value, was) => heard.push([value, was]) } });
  const tree = node("p", { slow: 1 });
  for (const each of [tree, tree, node("p"), node("p")]) assert.equal(show(each), "<p></p>");
  assert.deepEqual(heard, [
    [1, undefined],
    [1, 1],
    [undefined, 1],
  ]);
});

test("a special attribute keeps the content that it has made", () => {
  const set = (element, _, was) => was ?? element.append("drawn");
  const { show } = start({ svg: { set, fills: true } });
  show(node("span", { svg: 1 }));
  assert.equal(show(node("span", { svg: 2 })), "<span>drawn</span>");
});

test("a special attribute hears once that its element has gone, however deep that was", () => {
  const gone = [];
  const { show } = start({ surface: { set() {}, remove: ({ id }) => gone.push(id) } });
  const half = (id) => node("div", { key: id }, node("p", {}, node("b", { id, surface: 1 })));
  show(half("left"), half("right"));
  show(half("right"));
  assert.deepEqual(gone, ["left"]);
  show();
  assert.deepEqual(gone, ["left", "right"]);
});

test("a tree leaves what is being typed alone until an action has taken it", () => {
  const { root, show } = start({ value: { set: setField } });
  const field = node("input", { class: "field", key: "guess", value: "" });
  show(field);
  root.firstChild.value = "cat";
  noteTyping({ target: root.firstChild });
  show(field);
  assert.deepEqual([takeTyping(root), takeTyping(root)], [{ guess: "cat" }, {}]);
  show(field);
  assert.equal(root.firstChild.value, "");
});

test("any run of trees ends as the last would show by itself", () => {
  let seed = 1;
  const pick = (options) => options[(seed = (seed * 48271) % 2147483647) % options.length];
  const attributes = [{}, { class: "a" }, { class: "a b" }, { class: "b" }];
  const children = (depth) =>
    Array.from({ length: depth && pick([0, 1, 2, 3, 4]) }, () =>
      pick([pick(["x", "y"]), node(pick(["i", "b"]), pick(attributes), ...children(depth - 1))]),
    );
  const { show } = start();
  for (let round = 0; round < 300; round++) {
    const trees = children(3);
    assert.equal(show(...trees), start().show(...trees));
  }
});
