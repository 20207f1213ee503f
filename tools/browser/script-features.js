// Finds the built-ins and web APIs that scripts use. It takes types to tell whose `at` is meant.

import ts from "typescript";
import { mdn } from "./support.js";

const OPTIONS = { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] };

/** Yields each use, but for one that allows for absence: `feature?.()` or `feature ?? other`. */
export function* scriptFeatures(paths) {
  const program = ts.createProgram(paths, OPTIONS);
  const checker = program.getTypeChecker();
  for (const path of paths) {
    const source = program.getSourceFile(path);
    for (const node of identifiers(source)) {
      const { symbol, holder } = meaningOf(node, checker);
      const declaration = symbol?.valueDeclaration ?? symbol?.declarations?.[0];
      const isBuiltIn =
        declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile());
      if (!isBuiltIn || isGuarded(node)) continue;
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      yield { path, line, name: node.text, feature: featureOf(node.text, declaration, holder) };
    }
  }
}

function identifiers(node, found = []) {
  if (ts.isIdentifier(node)) found.push(node);
  ts.forEachChild(node, (child) => void identifiers(child, found));
  return found;
}

/** What a name refers to, and the type that it is a property of. */
function meaningOf(node, checker) {
  const { parent } = node;
  let holder;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    holder = checker.getTypeAtLocation(parent.expression);
  } else if (ts.isObjectBindingPattern(parent.parent)) {
    holder = checker.getTypeAtLocation(parent.parent);
  } else if (ts.isObjectLiteralElement(parent) && parent.name === node) {
    holder = checker.getContextualType(parent.parent);
  }
  if (!holder) return { symbol: checker.getSymbolAtLocation(node) };
  holder = checker.getApparentType(holder.getNonNullableType());
  return { symbol: holder.getProperty(node.text), holder };
}

function featureOf(name, declaration, holder) {
  const { api, javascript } = mdn;
  if (ts.isVariableDeclaration(declaration) || ts.isFunctionDeclaration(declaration)) {
    return api.Window[name] ?? api[name] ?? javascript.builtins[name];
  }
  // An interface's static members are declared in the type of its variable.
  const { parent } = declaration;
  if (ts.isTypeLiteralNode(parent)) return api[parent.parent.name?.text]?.[`${name}_static`];
  // TypeScript may declare a member in a mixin, which MDN does not list.
  const owners = [parent.name?.text ?? "", ...lineage(holder)]
    .map((owner) => owner.replace(/^Readonly|Constructor$/g, ""))
    .map((owner) => owner.replace(/^\w+\d+Array$/, "TypedArray"));
  const features = owners.map((owner) => (api[owner] ?? javascript.builtins[owner])?.[name]);
  return features.find(Boolean) ?? (owners.includes("Window") ? api[name] : undefined);
}

function lineage(type) {
  if (!type) return [];
  const parts = type.types ?? (type.target ?? type).getBaseTypes?.() ?? [];
  return [type.symbol?.name ?? "", ...parts.flatMap(lineage)];
}

function isGuarded(node) {
  const use = node.parent.name === node ? node.parent : node;
  const { questionDotToken, expression, operatorToken, left } = use.parent;
  const hasFallback = operatorToken?.kind === ts.SyntaxKind.QuestionQuestionToken && left === use;
  return hasFallback || (questionDotToken && expression === use);
}
