/** Writes the page of the one file that the address names, while the browser is still reading the packs. */

import { chooseLanguage } from "./language.js";

/** @type {OneFilePages} */
const { pieces, pages, usual } = JSON.parse(document.getElementById("stb-pages")?.textContent ?? "");
const asked = new URLSearchParams(location.search).get("page") ?? "";
const name = Object.keys(usual).includes(asked) ? asked : "index";
const code = chooseLanguage(["en-GB", ...Object.keys(pages)], usual[name]);
// The page's own <html> tag cannot change an attribute that this file's already has.
document.documentElement.lang = code;
document.write(pages[code][name].map((index) => pieces[index]).join(""));
