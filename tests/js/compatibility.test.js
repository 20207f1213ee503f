// The check of what old tablets can run must catch what they cannot.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ESLint } from "../../tools/browser/libraries.js";

/** Checks a file of these lines: each of the first must be refused, and none of the others. */
function expectRefusals(name, tooNew, fine) {
  const folder = mkdtempSync(join(tmpdir(), "ardoise-"));
  const [path, lines] = [join(folder, name), [...tooNew, ...fine]];
  writeFileSync(path, lines.join("\n"));
  const command = ["tools/browser/compatibility.js", path];
  const { status, stdout } = spawnSync(process.execPath, command, { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const refused = lines.filter((_, index) => stdout.includes(`${name}:${index + 1}:`));
  assert.deepEqual(refused, tooNew);
  assert.equal(status, 1);
}

test("built-ins and web APIs", () => {
  const tooNew = [
    "[1, 2].at(-1);",
    "'text'.at(-1);",
    "new Uint8Array(2).at(-1);",
    "[1].findLast(Boolean);",
    "Object.hasOwn({}, 'a');",
    "Promise.withResolvers();",
    "AbortSignal.any([]);",
    "AbortSignal.timeout(1);",
    "new AbortController().signal.throwIfAborted();",
    "structuredClone({});",
    "window.structuredClone({});",
    "crypto.randomUUID();",
    "new BroadcastChannel('a');",
    "document.body.inert = true;",
    "const { inert } = document.body;",
    "document.createElement('dialog').showModal();",
    "document.createElement('canvas').getContext('2d').roundRect(0, 0, 1, 1);",
    "document.body.requestFullscreen();",
  ];
  const fine = [
    "({ at: 1 }).at;",
    "'a b'.replaceAll(' ', '');",
    "new ResizeObserver(() => {});",
    "new PointerEvent('a').getCoalescedEvents?.();",
    "document.fullscreenElement ?? null;",
  ];
  expectRefusals("script.js", tooNew, fine);
});

test("CSS", () => {
  const tooNew = [
    "a:has(b) { color: red }",
    "a :is(b, :focus-visible) { color: red }",
    "a { & b { color: red } }",
    "@container (min-width: 1em) { a { color: red } }",
    "@layer base { a { color: red } }",
    "@media (width < 30em) { a { color: red } }",
    "a { container-type: size }",
    "a { height: 100dvh }",
    "a { --side: min(1em, 50cqw) }",
    "a { justify-content: safe center }",
    "a { align-items: end }",
    "a { overflow-wrap: anywhere }",
    "a { color: color-mix(in srgb, red, blue) }",
  ];
  const fine = [
    "a:is(b, c) { aspect-ratio: 1; inset: 0; gap: min(1em, 2vh); align-items: flex-end }",
    "@supports selector(:has(b)) { a:has(b) { color: red } }",
  ];
  expectRefusals("styles.css", tooNew, fine);
});

test("syntax", async () => {
  const eslint = new ESLint({ overrideConfigFile: "tools/browser/eslint.config.js" });
  async function isRefused(code) {
    const [{ errorCount }] = await eslint.lintText(code, { filePath: "kit/ui/browser/new.js" });
    return errorCount > 0;
  }
  const tooNew = [
    "export class A { static { f(); } }",
    "f(/(?<=a)b/);",
    "f(/[a]/v);",
    "await f();",
  ];
  for (const code of tooNew) assert.ok(await isRefused(code), code);
  assert.ok(!(await isRefused("export class A { #a; b() { return (this.#a ??= f?.()); } }")));
});
