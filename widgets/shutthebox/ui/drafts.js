/** Keeps a half-typed answer through a reload, or a change of lesson. */

import { parse } from "./storage.js";

/** For an activity that has nowhere to keep a draft. @type {Draft} */
export const NO_DRAFT = { read: () => "", write() {} };

/** @param {HTMLInputElement | HTMLTextAreaElement} box @param {Draft} draft */
export function keepDraftOf(box, draft) {
  let asked = "";
  box.addEventListener("input", () => draft.write(JSON.stringify({ asked, text: box.value })));
  return {
    /** Fills the box, with the draft if that was for this question. @param {string} question @param {string} otherwise */
    begin(question, otherwise = "") {
      const kept = parse(draft.read());
      asked = question;
      box.value = kept.asked === question ? String(kept.text) : otherwise;
    },
    discard: () => draft.write(""),
  };
}
