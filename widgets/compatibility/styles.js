// Finds the browser features that style sheets use.

import { readFileSync } from "node:fs";
import { generate, parse, property, walk } from "css-tree";
import { entryFor, mdn } from "./mdn.js";

// MDN lists these units by family.
const UNIT_FAMILIES = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};
// A function is a type of its own, such as calc, or belongs to one, such as color.color-mix.
const TYPES = ["css.types", ...Object.keys(mdn.css.types).map((type) => `css.types.${type}`)];

/** @param {string} path @returns {import("./check.js").Use[]} */
export function usesInStyles(path) {
  const uses = [];
  const styles = readFileSync(path, "utf8").replace(/\{% (end)?raw %\}/g, "");
  walk(parse(styles, { parseCustomProperty: true }), function (node) {
    const { declaration, block, atrule } = this;
    const alike = declaration && block ? block.children.toArray().filter((other) => setsSameProperty(other, declaration)) : [];
    // A browser that cannot read a repeated property keeps the earlier value.
    const first = alike.find((other) => other.property === declaration.property);
    if (first && first !== declaration) return;
    const prefixes = alike.map((other) => property(other.property).vendor);
    const where = declaration ? generate(declaration) : (node.name ?? node.type);
    const features = featuresOf(node, declaration && property(declaration.property).basename, atrule?.name);
    uses.push(...features.filter(entryFor).map((feature) => ({ feature, path, where, prefixes })));
  });
  return uses;
}

/** Whether a node sets the same property, with or without a vendor prefix. @param {any} node @param {any} declaration */
function setsSameProperty(node, declaration) {
  return node.type === "Declaration" && property(node.property).basename === property(declaration.property).basename;
}

/** Lists the paths at which MDN may have a node. @param {any} node @param {string} [propertyName] @param {string} [atRuleName] */
function featuresOf(node, propertyName, atRuleName) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atRuleName}.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A vendor's own selector is meant for that vendor alone.
      return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
    case "Value":
      return [`css.properties.${propertyName}`];
    case "Identifier":
      return [`css.properties.${propertyName}.${node.name}`];
    case "Function":
      return [`css.properties.${propertyName}.${node.name}`, ...TYPES.map((type) => `${type}.${node.name}`)];
    case "Dimension":
      return [`css.types.length.${Object.keys(UNIT_FAMILIES).find((family) => UNIT_FAMILIES[family].test(node.unit)) ?? node.unit}`];
    case "Operator":
      return propertyName === "content" && node.value === "/" ? ["css.properties.content.alt_text"] : [];
    default:
      return [];
  }
}
