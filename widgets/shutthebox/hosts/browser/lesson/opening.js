/** Chooses the step that a page opens on: the one that this tab was on, or the one that its link names. */

import { wasReloaded } from "../../../runtime/browser/arrival.js";
import { bookOnThePage } from "../../../runtime/browser/book.js";
import { parse, tab } from "../../../ui/storage.js";
import { stepWith } from "./dividing.js";

/** The link's query, in lower case, and with any `&amp;` that a mail program has left in it undone. */
export const query = new URLSearchParams(location.search.toLowerCase().replaceAll("&amp;", "&"));
// `lang` is left out, as a change of language is the same visit.
const thisLink = location.search.slice(1).split("&").filter((pair) => !pair.startsWith("lang=")).join("&");
// In a class the key names the book, so a pupil who is led back to a lesson finds their own step.
const book = bookOnThePage();
const storageKey = `step:${book?.copy ?? ""}${location.pathname}:${query.get("page") ?? ""}`;

/** @param {Step} step */
export function rememberStep({ part }) {
  tab.write(storageKey, JSON.stringify({ part, link: thisLink }));
}

/** Finds the step that this tab was on, if this is still the same visit. @param {Step[]} steps */
export function rememberedStep(steps) {
  const { part, link } = parse(tab.read(storageKey));
  const isTheSameVisit = wasReloaded() || (book && !location.hash);
  return link === thisLink && isTheSameVisit ? steps.find((step) => step.part === part) : undefined;
}

/** Finds the step that the link names, by an anchor or by `step=`. @param {Step[]} steps @returns {Step | undefined} */
export function namedStep(steps) {
  return anchoredStep(steps) ?? steps[Number(query.get("step")) - 1];
}

/** Finds the step that holds the element which the link's `#` names. @param {Step[]} steps */
export function anchoredStep(steps) {
  const withIds = [...document.querySelectorAll("main [id]")];
  const isNamed = (/** @type {Element} */ element) => new URL(`#${element.id}`, location.href).hash === location.hash;
  return stepWith(steps, withIds.find(isNamed));
}

/** Finds the step with the game that the link has settings for. @param {ActivityStatus[]} statuses */
export function linkedStep(statuses) {
  const board = Number(query.get("board") ?? 1);
  return statuses.find(({ link }) => link?.board === board && link.names.some((setting) => query.has(setting)))?.step;
}
