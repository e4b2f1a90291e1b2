// Fails if a script or a style uses a feature that a promised browser lacks. Give it files, or it checks ours.

import { readdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { ALLOWED } from "./allowed.js";
import { browsersLacking } from "./mdn.js";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";

/** @typedef {{ feature: string, path: string, where: string, prefixes?: string[] }} Use */

const PACKAGE = fileURLToPath(new URL("../shutthebox", import.meta.url));

/** Lists the scripts as sources, which have types, and the styles as built, which have esbuild's prefixes. */
function ourFiles() {
  const paths = readdirSync(PACKAGE, { recursive: true }).map((path) => join(PACKAGE, path));
  const isBuilt = (/** @type {string} */ path) => basename(join(path, "..")) === "built";
  const scripts = paths.filter((path) => /\.(js|d\.ts)$/.test(path) && !isBuilt(path));
  const styles = paths.filter((path) => path.endsWith(".css") && isBuilt(path));
  return [...scripts, ...styles, join(PACKAGE, "lesson", "gallery", "gallery.css")];
}

/** @param {Use} use */
function isAllowed({ feature, path }) {
  const allowances = Object.entries(ALLOWED).filter(([allowed]) => `${feature}.`.startsWith(`${allowed}.`));
  return allowances.some(([, { only }]) => !only || only.includes(basename(path)));
}

const paths = process.argv.length > 2 ? process.argv.slice(2) : ourFiles();
const isStyles = (/** @type {string} */ path) => path.endsWith(".css");
const uses = [...usesInScripts(paths.filter((path) => !isStyles(path))), ...paths.filter(isStyles).flatMap(usesInStyles)];
const faults = new Set();
for (const use of uses.filter((found) => !isAllowed(found))) {
  const lacking = browsersLacking(use.feature, use.prefixes);
  if (lacking.length) faults.add(`${relative("", use.path)}, ${use.where}: ${use.feature} is missing or partial in ${lacking.join(", ")}`);
}
if (faults.size) {
  console.error([...faults, "Do without each, or say in widgets/compatibility/allowed.js why the gap does no harm."].join("\n"));
  process.exitCode = 1;
}
