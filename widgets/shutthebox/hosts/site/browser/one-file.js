/** The address chooses a page of the one file, which is drawn while the browser is still reading the packs. */

import { chooseLanguage } from "./language.js";

/** @type {{ pieces: string[], pages: Record<string, Record<string, number[]>>, usual: Record<string, string[]> }} */
const { pieces, pages, usual } = JSON.parse(document.getElementById("stb-pages")?.textContent ?? "");
const asked = new URLSearchParams(location.search).get("page") ?? "";
const name = Object.keys(usual).includes(asked) ? asked : "index";
const code = chooseLanguage(["en-GB", ...Object.keys(pages)], usual[name]);
// A second <html> tag gives the first only the attributes that it lacks.
document.documentElement.lang = code;
document.write(pages[code][name].map((place) => pieces[place]).join(""));
