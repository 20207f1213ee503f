import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { MOST_WAITING, Queue } from "../../kit/server/browser/queue.js";

/** Returns what loads the page, each time in the same tab. */
function newTab(items = new Map()) {
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  return () => new Queue("queue", () => storage);
}

const waiting = (queue) => queue.waiting.map(({ n, key }) => `${n}${key}`).join(" ");
const add = (queue, keys) => [...keys].map((key) => queue.add({ key }).stored);

test("a gesture waits until the server has stored it, and so does its promise", async () => {
  const [queue, stored] = [newTab()(), []];
  add(queue, "abc").forEach((promise, index) => promise.then(() => stored.push(index + 1)));
  queue.settle(0);
  assert.equal(waiting(queue), "1a 2b 3c");
  queue.settle(2);
  await setImmediate();
  assert.equal(waiting(queue), "3c");
  assert.deepEqual(stored, [1, 2]);
});

test("a reload keeps the waiting gestures, their page, their numbering and the memo", () => {
  const load = newTab();
  const before = load();
  add(before, "ab");
  before.settle(1, { seat: 3 });
  before.settle(1);
  const after = load();
  add(after, "c");
  assert.equal(waiting(after), "2b 3c");
  assert.deepEqual([after.page, after.memo], [before.page, { seat: 3 }]);
});

test("with nothing waiting, a reload or a duplicated tab is a new page with the old memo", () => {
  const load = newTab();
  const before = load();
  add(before, "a");
  before.settle(1, "memo");
  const after = load();
  add(after, "b");
  assert.match(after.page, /^[0-9a-f]{32}$/);
  assert.notEqual(after.page, before.page);
  assert.deepEqual([waiting(after), after.memo], ["1b", "memo"]);
});

test("a number is never given twice, whether the server has restarted or is ahead", () => {
  const queue = newTab()();
  add(queue, "a");
  queue.settle(7);
  queue.settle(0);
  add(queue, "b");
  assert.equal(waiting(queue), "8b");
});

test("a page that Back brings out of the cache takes over what a later load left", () => {
  const load = newTab();
  const cached = load();
  add(cached, "a");
  const later = load();
  later.settle(1);
  add(later, "b");
  cached.restore();
  add(cached, "c");
  assert.equal(waiting(cached), "2b 3c");
});

test("a piece of a file waits in the page alone", () => {
  const load = newTab();
  const queue = load();
  queue.add({ key: "file", data: "AAAA" });
  add(queue, "a");
  queue.restore();
  assert.deepEqual([waiting(queue), waiting(load())], ["1file 2a", "2a"]);
});

test("storage that is barred, full or spoilt costs only the reload", () => {
  const refuse = () => assert.fail("refused");
  const queues = [
    new Queue("queue", refuse),
    new Queue("queue", () => ({ getItem: () => null, setItem: refuse })),
    newTab(new Map([["queue", "{"]]))(),
    newTab(new Map([["queue", "7"]]))(),
  ];
  for (const queue of queues) {
    add(queue, "ab");
    queue.settle(1);
    queue.restore();
    assert.equal(waiting(queue), "2b");
  }
});

test("a full queue says so, and still takes a gesture that had begun", () => {
  const queue = newTab()();
  add(queue, "a".repeat(MOST_WAITING - 1));
  assert.equal(queue.isFull, false);
  add(queue, "bc");
  assert.deepEqual([queue.isFull, queue.waiting.length], [true, MOST_WAITING + 1]);
  queue.settle(2);
  assert.equal(queue.isFull, false);
});

test("forgotten gestures let their ink go, and do not come back with a reload", async () => {
  const load = newTab();
  const queue = load();
  const promises = add(queue, "ab");
  queue.forget();
  await Promise.all(promises);
  assert.equal(waiting(load()), "");
});
