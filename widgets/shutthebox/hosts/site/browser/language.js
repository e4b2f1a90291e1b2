/** Chooses a page's language in the browser, as hosts/languages.py does on a server. */

import { tab } from "../../../ui/storage.js";

/** es-MX finds es, and pt finds pt-BR. @param {string} wanted @param {string[]} offered */
function match(wanted, offered) {
  const spelling = wanted.trim().toLowerCase().replaceAll("_", "-");
  const [language] = spelling.split("-");
  const spelt = (/** @type {string} */ text) => offered.find((code) => code.toLowerCase() === text);
  return spelt(spelling) ?? spelt(language) ?? offered.find((code) => code.startsWith(`${language}-`));
}

/** @param {string[]} offered English first. @param {string[]} usual The lesson's own, and the site's. */
export function chooseLanguage(offered, usual) {
  const linked = new URLSearchParams(location.search.replaceAll("&amp;", "&")).getAll("lang").pop() ?? "";
  const wanted = [linked, tab.read("language"), ...usual, ...navigator.languages];
  return wanted.map((code) => match(code, offered)).find(Boolean) ?? offered[0];
}
