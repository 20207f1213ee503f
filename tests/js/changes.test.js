import assert from "node:assert/strict";
import { test } from "node:test";

import { applyChanges } from "../../kit/ui/browser/changes.js";

function frozen(value) {
  if (typeof value === "object") Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const item = (text) => ["li", {}, [text]];
const list = frozen(["ul", { class: "names" }, [item("Ada"), item("Bo"), item("Cy")]]);

test("the empty path sets the root, and no change keeps it", () => {
  assert.equal(applyChanges(null, [[[], list]]), list);
  assert.equal(applyChanges(list, []), list);
});

test("a value is set along indexes and keys, and what did not change is shared", () => {
  const next = applyChanges(list, [
    [[1, "title"], null],
    [[2, 0, 2, 0], "Ida"],
  ]);
  const attributes = { class: "names", title: null };
  assert.deepEqual(next, ["ul", attributes, [item("Ida"), item("Bo"), item("Cy")]]);
  assert.equal(next[2][1], list[2][1]);
});

test("each splice works on what the one before it left", () => {
  const next = applyChanges(list, [
    [[2], 0, 2, []],
    [[2], 1, 0, [item("Di"), item("Ed")]],
    [[2, 2, 2], 0, 1, ["Flo"]],
  ]);
  assert.deepEqual(next[2], [item("Cy"), item("Di"), item("Flo")]);
});

test("a splice may bring more items than a call takes arguments", () => {
  assert.equal(applyChanges([0], [[[], 1, 0, Array(500_000).fill(1)]]).length, 500_001);
});
