// Finds the browser features that scripts use. TypeScript says which interface each name belongs to.

import ts from "typescript";
import { entryFor } from "./mdn.js";

const NAMESPACES = ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"];
// A value of type `any` comes from JSON, so a method that is called on it is looked for in these.
const JSON_TYPES = ["Array", "String", "Number"];
// esbuild lowers all other syntax, but leaves a regular expression to throw in the browser.
const IN_REGULAR_EXPRESSIONS = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?[ims-]+:/,
  "javascript.builtins.RegExp.unicodeSets": /\/\w*v\w*$/,
};

/** @param {string[]} paths @returns {Generator<import("./check.js").Use>} */
export function* usesInScripts(paths) {
  const options = { allowJs: true, strict: true, lib: ["lib.esnext.full.d.ts"], types: [], module: ts.ModuleKind.ES2022 };
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();

  /** @param {ts.Symbol | undefined} symbol */
  function isBuiltIn(symbol) {
    return symbol?.declarations?.some((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()));
  }

  /** Lists the names of a type and of all that it inherits from, nearest first. @param {ts.Type} type @returns {string[]} */
  function interfacesOf(type) {
    if (type.flags & ts.TypeFlags.Any) return JSON_TYPES;
    if (type.isUnionOrIntersection()) return type.types.flatMap(interfacesOf);
    if (checker.isArrayType(type) || checker.isTupleType(type)) return ["Array"];
    const { symbol } = checker.getApparentType(type);
    if (!isBuiltIn(symbol)) return [];
    // A class's static members are declared on a variable of its name, or on NameConstructor.
    const variable = symbol.declarations.map((declaration) => declaration.parent).find(ts.isVariableDeclaration);
    if (variable) return [variable.name.getText()];
    const name = symbol.name.replace(/^Readonly|Constructor$/, "").replace(/^\w+\d+Array$/, "TypedArray");
    return [name, ...(checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? []).flatMap(interfacesOf)];
  }

  /** @param {string[]} interfaces @param {string} name */
  function memberOf(interfaces, name) {
    const paths = interfaces.flatMap((owner) => NAMESPACES.map((space) => `${space}.${owner}.${name}`));
    return paths.flatMap((path) => [`${path}_static`, path, path.replace(/\.on(\w+)$/, ".$1_event")]).find(entryFor);
  }

  /** @param {string} name */
  function globalNamed(name) {
    return NAMESPACES.map((space) => `${space}.${name}`).find(entryFor) ?? memberOf(["Window"], name);
  }

  /** @param {ts.Node} owner @param {string} name */
  function propertyOf(owner, name) {
    const interfaces = interfacesOf(checker.getTypeAtLocation(owner));
    return interfaces.includes("Window") ? globalNamed(name) : memberOf(interfaces, name);
  }

  /** Finds the feature that a name, a property or a destructured property stands for. @param {ts.Node} node */
  function featureNamedBy(node) {
    if (ts.isPropertyAccessExpression(node)) return propertyOf(node.expression, node.name.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) return propertyOf(node.parent, (node.propertyName ?? node.name).getText());
    const isAVariable = ts.isIdentifier(node) && node.parent.name !== node && node.parent.propertyName !== node;
    return isAVariable && isBuiltIn(checker.getSymbolAtLocation(node)) ? globalNamed(node.text) : undefined;
  }

  /** Lists the features in a call: its constructor, its options, and the event that it listens for. @param {ts.CallExpression | ts.NewExpression} call */
  function featuresOfCall(call) {
    const { expression: callee, arguments: given = [] } = call;
    const named = featureNamedBy(callee);
    if (!named) return [];
    const method = ts.isNewExpression(call) ? `${named}.${named.split(".").at(-1)}` : named;
    const optionNames = given.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) => properties.map(({ name }) => name?.getText()));
    const parts = Object.keys(entryFor(method) ?? {}).filter((part) => optionNames.some((name) => part.endsWith(`_${name}_parameter`)));
    const features = [method, ...parts.map((part) => `${method}.${part}`)].filter((feature) => feature !== named);
    if (method !== "api.EventTarget.addEventListener") return features;
    const target = ts.isPropertyAccessExpression(callee) ? interfacesOf(checker.getTypeAtLocation(callee.expression)) : ["Window"];
    const eventType = checker.getTypeAtLocation(given[0]);
    const events = eventType.isUnion() ? eventType.types : [eventType];
    // An element's events bubble up to the document and the window.
    return [...features, ...events.map(({ value }) => memberOf([...target, "HTMLElement", "Element"], `${value}_event`))];
  }

  /** @param {ts.Node} node */
  function featuresOf(node) {
    if (isGuarded(node)) return [];
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) return featuresOfCall(node);
    if (!ts.isRegularExpressionLiteral(node)) return [featureNamedBy(node)];
    return Object.keys(IN_REGULAR_EXPRESSIONS).filter((feature) => IN_REGULAR_EXPRESSIONS[feature].test(node.text));
  }

  /** @param {ts.Node} node @returns {Generator<import("./check.js").Use>} */
  function* usesIn(node) {
    const file = node.getSourceFile();
    for (const feature of featuresOf(node)) {
      if (feature && entryFor(feature)) yield { feature, path: file.fileName, where: `line ${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}` };
    }
    const children = [];
    node.forEachChild((child) => void children.push(child));
    for (const child of children) yield* usesIn(child);
  }

  for (const path of paths) yield* usesIn(program.getSourceFile(path));
}

/** Whether the code allows for the feature's absence, as in `a.feature?.()` or `a.feature ??= polyfill`. @param {ts.Node} node */
function isGuarded(node) {
  const { parent } = node;
  if (ts.isCallExpression(node)) return Boolean(node.questionDotToken);
  // A missing global throws even before `?.`.
  if (!ts.isPropertyAccessExpression(node)) return false;
  if (ts.isBinaryExpression(parent)) return parent.left === node && parent.operatorToken.kind === ts.SyntaxKind.QuestionQuestionEqualsToken;
  return parent.expression === node && Boolean(parent.questionDotToken);
}
