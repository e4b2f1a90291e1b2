// Looks features up in MDN's compatibility data.

import { createRequire } from "node:module";
import { OLDEST } from "./oldest.js";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Finds MDN's entry at a path such as "api.Element.animate", if there is one. @param {string} feature */
export function entryFor(feature) {
  const entry = feature.split(".").reduce((parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined), mdn);
  return entry?.__compat ? entry : undefined;
}

/** Lists MDN's statements of support that hold for one version. @param {string} feature @param {string} browser @param {string} version */
export function supportIn(feature, browser, version) {
  const isReached = (/** @type {string | false | undefined} */ release) =>
    Boolean(release) && release !== "preview" && release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  const statements = [entryFor(feature).__compat.support[browser] ?? []].flat();
  return statements.filter(({ version_added, version_removed, flags, alternative_name }) => isReached(version_added) && !isReached(version_removed) && !flags && !alternative_name);
}

/**
 * Names each promised browser that lacks a feature, or has only part of it.
 * @param {string} feature @param {string[]} prefixes The vendor prefixes that the code also uses.
 */
export function browsersLacking(feature, prefixes = []) {
  const serves = (/** @type {any} */ statement) => !statement.partial_implementation && (!statement.prefix || prefixes.includes(statement.prefix));
  const lacking = Object.entries(OLDEST).filter(([browser, version]) => !supportIn(feature, browser, version).some(serves));
  return lacking.map(([browser, version]) => `${browser} ${version}`);
}
