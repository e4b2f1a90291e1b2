// Prints a script for the tests, which removes from today's browser all that MDN says an older one lacks.
// Usage: node imitate.js safari_ios 15.4

import { entryFor, mdn, supportIn } from "./mdn.js";

const [browser, version] = process.argv.slice(2);
const isMissing = (/** @type {string} */ feature) => !supportIn(feature, browser, version).some(({ prefix }) => !prefix);
const partsOf = (/** @type {string} */ feature) => Object.keys(entryFor(feature)).filter((name) => entryFor(`${feature}.${name}`));

/** Lists what the older browser lacks of each interface. @param {string} namespace @param {string[]} names */
function gapsIn(namespace, names) {
  return names.map((name) => {
    const parts = partsOf(`${namespace}.${name}`);
    const missing = parts.filter((part) => isMissing(`${namespace}.${name}.${part}`));
    const events = parts.filter((part) => part.endsWith("_event"));
    const hasNoEvent = events.length > 0 && events.every((event) => missing.includes(event));
    return { name, isMissing: isMissing(`${namespace}.${name}`), missing, hasNoEvent };
  });
}

/** Deletes the missing features. Its source is printed, to run in a page or a worker. @param {ReturnType<typeof gapsIn>} gaps */
function remove(gaps) {
  for (const { name, isMissing, missing, hasNoEvent } of gaps) {
    const owner = name === "TypedArray" ? Object.getPrototypeOf(Uint8Array) : globalThis[name];
    if (isMissing) Reflect.deleteProperty(globalThis, name);
    if (isMissing || Object(owner) !== owner) continue;
    // A window's members are its own, and not its prototype's.
    const instance = name === "Window" ? globalThis : (owner.prototype ?? owner);
    for (const part of missing) {
      if (!part.endsWith("_static")) Reflect.deleteProperty(instance, part.replace(/(.*)_event$/, "on$1"));
      Reflect.deleteProperty(owner, part.replace(/_static$/, ""));
    }
    // An interface becomes an EventTarget only with its first event. MDN lists Node's under its subclasses.
    const isLateTarget = hasNoEvent && name !== "Node" && Object.getPrototypeOf(instance) === EventTarget.prototype;
    if (isLateTarget) Object.setPrototypeOf(instance, Object.prototype);
  }
}

const gaps = [...gapsIn("api", Object.keys(mdn.api)), ...gapsIn("javascript.builtins", Object.keys(mdn.javascript.builtins))];
console.log(`(${remove})(${JSON.stringify(gaps.filter((gap) => gap.isMissing || gap.missing.length))});`);
