/**
 * One slot of this tab's own storage, so that two tabs never share a game and nothing is left
 * for the next child. A browser may refuse storage altogether; play goes on without it.
 * @param {string} name
 */
export function slot(name) {
  const key = `shutthebox:${name}`;
  return {
    read() {
      try {
        return sessionStorage.getItem(key) ?? "";
      } catch {
        return "";
      }
    },
    /** @param {string} text Empty to clear the slot. */
    write(text) {
      try {
        if (text) sessionStorage.setItem(key, text);
        else sessionStorage.removeItem(key);
      } catch {
        // See above.
      }
    },
  };
}
