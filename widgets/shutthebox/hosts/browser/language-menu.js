// The menu of languages. Choosing one reloads the page, which then restores its work and its step.

import { tab } from "../../ui/storage.js";

const menu = /** @type {HTMLDetailsElement} */ (document.querySelector(".stb-languages"));
const onASite = menu.hasAttribute("data-on-a-site");
const { lang } = document.documentElement;
const linked = (new URLSearchParams(location.search).get("lang") ?? "").toLowerCase();

/** Stores the choice, so that the next page opens in that language too. @param {string} code @returns Whether that worked. */
function remember(code) {
  if (onASite) return tab.write("language", code);
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `stb-lang=${code}; path=${menu.dataset.cookiePath ?? "/"}; samesite=lax${secure}`;
  return true;
}

/** Sets `lang` in an address, and leaves the rest exactly as it was. @param {string} address @param {string} code */
function inLanguage(address, code) {
  const url = new URL(address);
  const others = url.search.slice(1).split("&").filter((pair) => pair && !/^(amp;)?lang=/i.test(pair));
  url.search = [...others, `lang=${code}`].join("&");
  return url.href;
}

/** Puts the language in a link as it is followed, for a frame that is refused storage. @param {Event} event */
function addLanguageToLink({ target }) {
  const link = /** @type {Element} */ (target).closest("a[href]:not([download])");
  const isOurs = link instanceof HTMLAnchorElement && link.host === location.host && !menu.contains(link);
  if (isOurs && !link.getAttribute("href")?.startsWith("#")) link.href = inLanguage(link.href, lang);
}

const wasLinked = linked.split(/[-_]/)[0] === lang.split("-")[0];
if (wasLinked && !remember(lang)) document.addEventListener("click", addLanguageToLink, { capture: true });

for (const choice of menu.querySelectorAll("a")) {
  choice.addEventListener("click", (event) => {
    event.preventDefault();
    menu.open = false;
    remember(choice.hreflang);
    history.replaceState(history.state, "", inLanguage(location.href, choice.hreflang));
    if (choice.hreflang === lang) return;
    dispatchEvent(new Event("stb-reloading"));
    location.reload();
  });
}
document.addEventListener("click", ({ target }) => {
  if (!menu.contains(/** @type {Node} */ (target))) menu.open = false;
});
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});
