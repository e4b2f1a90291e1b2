/** Keeps the pile in this tab alone, so that a reload or a change of language loses no file. */

import { parse } from "../../ui/storage.js";

/** @typedef {{ value: string | null, longest_away_seconds: number }} KeptPileView `value` is null until Python has had any files. */

/** @param {Stage<Untyped>} stage */
export function keepPile({ draft, send, signal }) {
  /** @type {{ pile?: string, left?: number }} */
  let { pile = "", left = 0 } = parse(draft.read()) ?? history.state?.stbPile ?? {};
  let hasOffered = false;
  if (history.state?.stbPile) history.replaceState({ ...history.state, stbPile: undefined }, "");

  /** @param {string} latest */
  function keep(latest) {
    [pile, left] = [latest, 0];
    // Emptied first, so that a full store cannot be left with an older pile.
    draft.write("");
    if (pile) draft.write(JSON.stringify({ pile }));
  }

  const noteLeaving = () => pile && draft.write(JSON.stringify({ pile, left: left || Date.now() }));
  addEventListener("pagehide", noteLeaving, { signal });
  // A frame may be forbidden to store anything, but its history outlasts a change of language.
  const carryOver = () => draft.read() || history.replaceState({ ...history.state, stbPile: { pile, left: Date.now() } }, "");
  addEventListener("stb-reloading", carryOver, { signal });

  return (/** @type {KeptPileView} */ { value, longest_away_seconds }) => {
    if (left) keep(performance.timeOrigin - left > 1000 * longest_away_seconds ? "" : pile);
    if (value === null && pile && !hasOffered) send({ type: "reopen", saved: pile });
    hasOffered = value === null;
    if (value !== null && value !== pile) keep(value);
  };
}
