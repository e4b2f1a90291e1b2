/** The browser's two stores. It may refuse either, or run out of room; play goes on regardless. */

export const PREFIX = "shutthebox:";
const ERASED = "erased";

/** @param {() => Storage} open A function, as even naming a store throws where it is refused. */
function createStore(open) {
  return {
    /** @param {string} name */
    read(name) {
      try {
        return open().getItem(PREFIX + name) ?? "";
      } catch {
        return "";
      }
    },
    /** @param {string} name @param {string} text Empty to remove it. @returns Whether it worked. */
    write(name, text) {
      try {
        if (text) open().setItem(PREFIX + name, text);
        else open().removeItem(PREFIX + name);
        return true;
      } catch {
        return false;
      }
    },
    /** Lists our names that start like this. */
    names(start = "") {
      try {
        const keys = Object.keys(open()).filter((key) => key.startsWith(PREFIX + start));
        return keys.map((key) => key.slice(PREFIX.length));
      } catch {
        return [];
      }
    },
  };
}

/** Lasts until the tab is closed. */
export const tab = createStore(() => sessionStorage);
/** Shared by every tab, and by every child who picks the device up. */
export const device = createStore(() => localStorage);

/**
 * Parses a stored JSON object, whose fields the caller must check. It is empty if the text is missing or damaged.
 * @param {string | null} text
 * @returns {Record<string, unknown>}
 */
export function parse(text) {
  try {
    return Object(JSON.parse(text ?? ""));
  } catch {
    return {};
  }
}

/** Erases the work of every lesson from the device. */
export function eraseEverything() {
  for (const name of device.names()) device.write(name, "");
  // Other tabs hear of this write, even those whose work a full device had refused.
  for (const text of ["yes", ""]) device.write(ERASED, text);
}

/** Listens for `eraseEverything` in any other tab. @param {() => void} listener */
export function whenErased(listener) {
  addEventListener("storage", ({ key, newValue }) => key === PREFIX + ERASED && newValue && listener());
}
