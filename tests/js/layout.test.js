import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");

test("layout.js sets the very classes of content that the style sheets use", () => {
  const classesIn = (text) => new Set(text.match(/\bhas-[a-z-]+/g));
  const sheets = readdirSync("kit/ui/styles").map((name) => read(`kit/ui/styles/${name}`));
  assert.deepEqual(classesIn(read("kit/ui/browser/layout.js")), classesIn(sheets.join("\n")));
});
