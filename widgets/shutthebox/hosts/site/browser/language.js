/** Chooses a page's language in the browser, as hosts/languages.py does on a server. */

import { tab } from "../../../ui/storage.js";

/** Finds the nearest code on offer: es for es-MX, or pt-BR for pt. @param {string} wanted @param {string[]} offered */
function match(wanted, offered) {
  const spelling = wanted.trim().toLowerCase().replaceAll("_", "-");
  const [language] = spelling.split("-");
  const spelt = (/** @type {string} */ text) => offered.find((code) => code.toLowerCase() === text);
  return spelt(spelling) ?? spelt(language) ?? offered.find((code) => code.startsWith(`${language}-`));
}

/** @param {string[]} offered English first. @param {string[]} usual The lesson's own language, and then the site's. */
export function chooseLanguage(offered, usual) {
  const linked = new URLSearchParams(location.search.replaceAll("&amp;", "&")).getAll("lang").pop() ?? "";
  const wanted = [linked, tab.read("language"), ...usual, ...navigator.languages];
  return wanted.map((code) => match(code, offered)).find(Boolean) ?? offered[0];
}
