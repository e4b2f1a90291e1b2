/**
 * A site's page is in English. For another language, this loads the same page's words from a script,
 * and writes them while the page is still being read. The English then falls inside a <template>,
 * so it is never drawn, and its scripts never run. If the script does not come, the English stays.
 */

import { chooseLanguage } from "./language.js";

/** @type {PageTranslations} */
const { usual, scripts, apologies } = JSON.parse(document.currentScript?.dataset.translations ?? "");
const code = chooseLanguage([document.documentElement.lang, ...Object.keys(scripts)], usual);

Object.assign(window, {
  /** @param {TranslatedPage} page */
  stbTranslate({ direction, title, html }) {
    Object.assign(document.documentElement, { lang: code, dir: direction });
    document.title = title;
    document.write(`${html}<template>`);
  },
  stbApologise() {
    const apology = Object.assign(document.createElement("p"), { className: "stb-fault", lang: code, dir: "auto" });
    apology.append(apologies[code]);
    document.body.prepend(apology);
  },
});
if (code in scripts) document.write(`<script charset="utf-8" src="${scripts[code]}" onerror="stbApologise()"></script>`);
