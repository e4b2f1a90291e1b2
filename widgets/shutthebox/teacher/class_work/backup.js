/** Keeps the pile's backup in this tab alone, so that a reload or a change of language loses no file. */

import { parse } from "../../ui/storage.js";

/** @param {Stage<{ type: "reopen", saved: string }>} stage */
export function keepBackup({ draft, send, signal }) {
  /** @type {Record<string, unknown>} */
  const stored = draft.read() ? parse(draft.read()) : (history.state?.stbPile ?? {});
  // `left` is the time at which the tab left the page, or 0 if it has not.
  let [pile, left] = [String(stored.pile ?? ""), Number(stored.left ?? 0)];
  let hasOffered = false;
  if (history.state?.stbPile) history.replaceState({ ...history.state, stbPile: undefined }, "");

  /** @param {string} latest */
  function keep(latest) {
    [pile, left] = [latest, 0];
    // The draft is emptied first, so that full storage cannot leave an older backup behind.
    draft.write("");
    if (pile) draft.write(JSON.stringify({ pile }));
  }

  const noteLeaving = () => pile && draft.write(JSON.stringify({ pile, left: left || Date.now() }));
  addEventListener("pagehide", noteLeaving, { signal });
  // An iframe may be forbidden to store anything, but its history outlasts a change of language.
  const carryOver = () => draft.read() || history.replaceState({ ...history.state, stbPile: { pile, left: Date.now() } }, "");
  addEventListener("stb-reloading", carryOver, { signal });

  return (/** @type {BackupView} */ { value, longest_away_seconds }) => {
    if (left) keep(performance.timeOrigin - left > 1000 * longest_away_seconds ? "" : pile);
    if (value === null && pile && !hasOffered) send({ type: "reopen", saved: pile });
    hasOffered = value === null;
    if (value !== null && value !== pile) keep(value);
  };
}
