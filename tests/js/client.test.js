// The page's protocol and its timing, against a socket and a clock that the tests work by hand.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

import { Client } from "../../kit/server/browser/client.js";
import { Queue } from "../../kit/server/browser/queue.js";
import { fakeTimers } from "../../tools/browser/libraries.js";

const TREE = ["div", {}, []];

class Socket {
  readyState = 0;
  sent = [];
  answersPings = true;
  madeAt = Date.now();

  send(text) {
    const message = JSON.parse(text);
    this.sent.push(message);
    if (message.kind === "ping" && this.answersPings) {
      setTimeout(() => this.say({ kind: "pong" }), 10);
    }
  }

  close() {
    this.readyState = 3;
    this.onclose?.();
  }

  open() {
    this.readyState = 1;
    this.onopen();
  }

  say(message) {
    this.onmessage?.({ data: message instanceof Blob ? message : JSON.stringify(message) });
  }

  tree(done = 0) {
    this.say({ kind: "tree", changes: [[[], TREE]], done });
  }

  accept(done = 0) {
    this.open();
    this.tree(done);
  }

  get acts() {
    return this.sent.filter(({ kind }) => kind === "act").map(({ n }) => n);
  }
}

let timers, now, sockets, client, queue, listener, wasEverCut;
const socket = () => sockets.at(-1);
const isCut = () => client.connection.isCut;

function pass(milliseconds, eachStep = () => {}) {
  for (let passed = 0; passed < milliseconds; passed += 10) {
    now += 10;
    timers.tick(10);
    eachStep();
  }
}

beforeEach(() => {
  [now, sockets, wasEverCut] = [0, [], false];
  timers = fakeTimers.install({ toFake: ["setTimeout", "clearTimeout"] });
  mock.method(Date, "now", () => now);
  queue = new Queue("queue", () => assert.fail("Storage is barred."));
  listener = {
    hello: () => ({ code: "BCDFGH", language: "fr" }),
    worksUnseen: () => false,
    show: mock.fn(),
    download: mock.fn(),
    goodbye: mock.fn(),
    changed: () => (wasEverCut ||= isCut()),
  };
  client = new Client(() => sockets[sockets.push(new Socket()) - 1], queue, listener);
  client.enter();
  socket().accept();
});

afterEach(() => {
  client.leave();
  timers.uninstall();
  mock.restoreAll();
});

test("a sound link is never called cut, nor is one that is back at once", () => {
  pass(60_000);
  assert.equal(sockets.length, 1);
  socket().close();
  pass(300);
  socket().accept();
  pass(10_000);
  assert.deepEqual([sockets.length, wasEverCut], [2, false]);
});

test("a new connection has the hello, the latest sizes, and then what the server lacks", () => {
  socket().say({ kind: "tree", changes: [], done: 0, memo: "memo" });
  client.measure("slate", 1);
  client.act({ kind: "act" });
  client.act({ kind: "act" });
  socket().close();
  client.measure("slate", 2);
  pass(300);
  socket().open();
  client.act({ kind: "act" });
  assert.deepEqual(socket().sent, [
    { kind: "hello", page: queue.page, memo: "memo", code: "BCDFGH", language: "fr" },
    { kind: "measure", key: "slate", value: 2 },
  ]);
  socket().tree(1);
  socket().tree(2);
  assert.deepEqual(socket().acts, [2, 3]);
});

test("gestures that the server put off, as during a pause, are sent again when it asks", () => {
  client.act({ kind: "act" });
  socket().say({ kind: "tree", changes: [], done: 0 });
  socket().say({ kind: "tree", changes: [], done: 0, resend: true });
  assert.deepEqual(socket().acts, [1, 1]);
});

for (const phase of [20, 500, 990]) {
  test(`a stall ${phase} ms after a ping shows within three seconds, until it ends`, () => {
    pass(5000 + phase);
    socket().answersPings = false;
    pass(2800);
    assert.equal(isCut(), true);
    socket().say({ kind: "pong" });
    assert.deepEqual([isCut(), sockets.length], [false, 1]);
  });
}

test("classmates' moves do not hide that the server cannot hear this page", () => {
  socket().answersPings = false;
  pass(2800, () => socket().tree());
  assert.equal(isCut(), true);
});

test("a server that is working through the queue is not cut, though its pongs are late", () => {
  socket().answersPings = false;
  let done = 0;
  pass(9000, () => now % 500 || socket().tree(++done));
  assert.deepEqual([wasEverCut, sockets.length], [false, 1]);
});

test("a silent socket is given up, with more patience each time, and is not heard again", () => {
  const [first] = sockets;
  first.answersPings = false;
  pass(46_000);
  assert.deepEqual(
    sockets.map(({ madeAt }) => madeAt),
    [0, 5000, 13_000, 29_000, 45_000],
  );
  first.tree(9);
  assert.deepEqual([first.readyState, isCut()], [3, true]);
});

test("it tries again for as long as it takes, at uneven times and within three seconds", () => {
  pass(600_000, () => socket().readyState === 3 || socket().close());
  const gaps = sockets.slice(10).map(({ madeAt }, index) => madeAt - sockets[9 + index].madeAt);
  assert.ok(gaps.length > 190 && new Set(gaps).size > 20);
  assert.ok(gaps.every((gap) => gap >= 900 && gap <= 3010));
  assert.equal(isCut(), true);

  const before = sockets.length;
  client.connection.wake();
  socket().accept();
  assert.deepEqual([sockets.length, isCut()], [before + 1, false]);
});

test("a tablet that wakes with a dead socket has a new one before any alarm", () => {
  client.connection.sleep();
  socket().answersPings = false;
  pass(60_000);
  assert.equal(socket().sent.length, 1);
  client.connection.wake();
  pass(1000);
  socket().accept();
  pass(5000);
  assert.deepEqual([sockets.length, wasEverCut], [2, false]);
});

test("a laptop whose lid was shut on a ping raises no alarm as it opens", () => {
  pass(1000);
  socket().answersPings = false;
  socket().onmessage = null;
  now += 3_600_000;
  pass(2600);
  socket().accept();
  assert.deepEqual([sockets.length, wasEverCut], [2, false]);
});

test("a hidden page reconnects only if it has work to do", () => {
  client.connection.sleep();
  socket().close();
  pass(10_000);
  assert.equal(sockets.length, 1);

  client.connection.wake();
  client.act({ kind: "act" });
  client.connection.sleep();
  socket().close();
  pass(300);
  socket().accept();
  assert.deepEqual([socket().acts, wasEverCut], [[1], false]);
});

test("a slow file is no cut, either way, and the watch goes on after it", () => {
  socket().answersPings = false;
  client.act({ kind: "act" }, new Uint8Array(1_000_000).fill(255).buffer);
  assert.ok(Buffer.from(socket().sent.at(-1).data, "base64").equals(Buffer.alloc(1e6, 255)));
  pass(30_000);
  socket().tree(1);
  socket().say({ kind: "download", name: "marks.csv", type: "text/csv" });
  pass(60_000);
  const file = new Blob(["Ada"]);
  socket().say(file);
  assert.deepEqual(listener.download.mock.calls[0].arguments, ["marks.csv", "text/csv", [file]]);
  assert.deepEqual([sockets.length, wasEverCut], [1, false]);
  pass(2800);
  assert.equal(isCut(), true);
});

test("after a goodbye for now it waits, and keeps the gestures", () => {
  client.act({ kind: "act" });
  socket().say({ kind: "goodbye", text: "Full", again: "soon" });
  pass(7900);
  assert.deepEqual([sockets.length, wasEverCut], [1, false]);
  pass(2100);
  socket().accept();
  assert.deepEqual([sockets.length, socket().acts], [2, [1]]);
});

test("after a goodbye for good nothing brings it back", () => {
  client.act({ kind: "act" });
  socket().say({ kind: "goodbye", text: "Over", again: "never" });
  client.connection.wake();
  client.enter();
  pass(60_000);
  assert.deepEqual(listener.goodbye.mock.calls[0].arguments, ["Over", true]);
  assert.deepEqual([sockets.length, queue.waiting, wasEverCut], [1, [], false]);
});

test("a page that is left says so only if nothing waits, and goes on if it comes back", () => {
  client.act({ kind: "act" });
  client.leave();
  pass(10_000);
  client.enter();
  socket().accept(1);
  client.leave();
  const kinds = sockets.map(({ sent }) => sent.map(({ kind }) => kind).join(" "));
  assert.deepEqual([kinds, wasEverCut], [["hello act", "hello gone"], false]);
});
