/**
 * Lets a pupil move a lesson out of another site's iframe. Safari erases an iframe's storage when it
 * quits, and the page cannot tell. A tab of its own has separate storage, so a link takes the work there.
 */

import { make, setAttributes, setText } from "../../ui/dom.js";
import { languageOf } from "../../ui/language.js";
import { parse } from "../../ui/storage.js";
import { isWork } from "./records.js";

// The work goes in the link's fragment, which a browser never sends to the web host.
const IN_FRAGMENT = "stb-work";

export function isInAnotherSite() {
  try {
    return top?.origin !== window.origin;
  } catch {
    return true;
  }
}

/** Takes any work out of this page's address, so that a copied address cannot leak it. @returns {Work | null} */
export function takeWorkFromAddress() {
  const text = new URLSearchParams(location.hash.slice(1)).get(IN_FRAGMENT);
  if (!text) return null;
  history.replaceState(history.state, "", location.pathname + location.search);
  const work = parse(text);
  return isWork(work) ? work : null;
}

/** Makes the warning above the lesson, which has the link. @param {HTMLElement} lesson */
export function createOwnTabNotice(lesson) {
  const warning = make("p", "", { role: "alert" });
  const link = make("a", "button", { target: "_blank", rel: "noopener" });
  const help = make("p", "tab-help", { role: "status", hidden: true });
  const root = make("div", "root own-tab", {}, warning, link, help);
  // An iframe may be forbidden to open tabs, and cannot tell.
  link.addEventListener("click", () => (help.hidden = false));

  /** @param {Frame} frame Gives the words and their language. @param {Work} work */
  return function draw(frame, work) {
    const { words } = frame.saved_work;
    const address = new URL(location.href);
    address.searchParams.set("lang", frame.language.code);
    address.hash = String(new URLSearchParams({ [IN_FRAGMENT]: JSON.stringify(work) }));
    setAttributes(root, languageOf(frame));
    setAttributes(link, { href: address.href });
    setText(warning, words.in_a_frame);
    setText(link, words.own_tab);
    setText(help, words.no_tab);
    if (root.isConnected) return;
    lesson.before(root);
    // This makes the lesson fit itself into the room that is left.
    dispatchEvent(new Event("resize"));
    root.scrollIntoView({ block: "nearest" });
  };
}
