/** Which step a page opens on: the one that it was on, or the one that its link means. */

import { wasReloaded } from "../../../runtime/browser/arrival.js";
import { parse, tab } from "../../../ui/storage.js";
import { stepWith } from "./dividing.js";

// As saved_work.py has it for work.
const SAME_SITTING_MS = 20 * 60 * 1000;

/** Links are read in any letter case, and as mail programs leave them. */
export const query = new URLSearchParams(location.search.toLowerCase().replaceAll("&amp;", "&"));
// A change of language is the same visit.
const here = location.search.slice(1).split("&").filter((pair) => !pair.startsWith("lang=")).join("&");
const name = `step:${location.pathname}:${query.get("page") ?? ""}`;

/** @param {Step} step */
export function rememberPlace({ part }) {
  tab.write(name, JSON.stringify({ part, link: here, at: Date.now() }));
}

/** @param {Step[]} steps */
export function rememberedPlace(steps) {
  const { part, link, at } = parse(tab.read(name)) ?? {};
  const isTheSameVisit = wasReloaded() || (Date.now() - at < SAME_SITTING_MS && !location.hash);
  return link === here && isTheSameVisit ? steps.find((step) => step.part === part) : undefined;
}

/** By its number, or by the id of something in it. @param {Step[]} steps @returns {Step | undefined} */
export function namedPlace(steps) {
  return anchoredPlace(steps) ?? steps[Number(query.get("step")) - 1];
}

/** @param {Step[]} steps */
export function anchoredPlace(steps) {
  const marked = [...document.querySelectorAll("main [id]")];
  const isNamed = (/** @type {Element} */ one) => new URL(`#${one.id}`, location.href).hash === location.hash;
  return stepWith(steps, marked.find(isNamed));
}

/** The step of the game that a link has settings for. @param {import("./statuses.js").PlacedStanding[]} standings */
export function linkedPlace(standings) {
  const board = Number(query.get("board") ?? 1);
  return standings.find(({ link }) => link?.board === board && link.names.some((setting) => query.has(setting)))?.step;
}
