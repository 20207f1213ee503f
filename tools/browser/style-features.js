// Finds the rules, selectors, properties, keywords, functions and units that style sheets use.

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { mdn } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

// A browser that lacks one of these loses nothing that a player needs.
const HARMLESS = new Set([
  "accent-color", // A slider keeps the browser's own colour.
  "cursor",
  "fullscreen", // Always beside :-webkit-full-screen, in a forgiving :is().
  "overscroll-behavior",
  "resize",
  "user-select", // Always beside -webkit-user-select.
]);

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** Lists each use, but for those under `@supports`. */
export function styleFeatures(paths) {
  const uses = [];
  for (const path of paths) {
    const options = { positions: true, parseCustomProperty: true, onParseError: fail };
    walk(parse(readFileSync(path, "utf8"), options), function (node) {
      const name = node.property ?? node.unit ?? node.name ?? node.type;
      if (name === "supports" || HARMLESS.has(name)) return walk.skip;
      const feature = featureOf(node, this.declaration?.property);
      if (feature) uses.push({ path, line: node.loc.start.line, name, feature });
    });
  }
  return uses;
}

function featureOf({ type, name, property, unit }, inProperty) {
  switch (type) {
    case "Atrule":
      return atRules[name];
    case "Feature":
      return atRules.media[name];
    case "FeatureRange":
      return atRules.media.range_syntax;
    case "NestingSelector":
      return selectors.nesting;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return selectors[name];
    case "Declaration":
      return properties[property];
    case "Identifier": {
      const keywords = properties[inProperty];
      return keywords?.context_flex?.[`${name}_in_flex`] ?? keywords?.[name];
    }
    case "Function":
      return types[name] ?? types.color[name] ?? types.gradient[name] ?? types.image[name];
    case "Dimension":
      return types.length[UNITS.find(([start]) => start.test(unit))?.[1] ?? unit];
  }
}

function fail(error) {
  throw error;
}
