/**
 * Lets a pupil move a lesson out of another site's iframe. Safari erases an iframe's storage when it
 * quits, and the page cannot tell. A tab of its own has separate storage, so a link takes the work there.
 */

import { make, setAttributes, setText } from "../../ui/dom.js";
import { languageOf } from "../../ui/language.js";
import { parse } from "../../ui/storage.js";
import { isWork } from "./records.js";

// The work goes in the new tab's name. An address would stay in the browser's history, even after erasing.
const NAME_START = "stb-work:";

export function isInAnotherSite() {
  try {
    return top?.origin !== window.origin;
  } catch {
    return true;
  }
}

/** Takes any work that an iframe has sent to this tab. @returns {Work | null} */
export function takeWorkFromTheFrame() {
  if (!window.name.startsWith(NAME_START)) return null;
  const work = parse(window.name.slice(NAME_START.length));
  window.name = "";
  return isWork(work) ? work : null;
}

/** Makes the warning above the lesson, which has the link. @param {HTMLElement} lesson */
export function createOwnTabNotice(lesson) {
  const warning = make("p", "", { role: "alert" });
  const link = make("a", "button");
  const help = make("p", "tab-help", { role: "status", hidden: true });
  const root = make("div", "root own-tab", {}, warning, link, help);
  // An iframe may be forbidden to open tabs, and cannot tell.
  link.addEventListener("click", () => (help.hidden = false));

  /** @param {Frame} frame Gives the language. @param {SavedWorkWords} words @param {Work} work */
  return function draw(frame, words, work) {
    const address = new URL(location.href);
    address.searchParams.set("lang", frame.language.code);
    setAttributes(root, languageOf(frame));
    setAttributes(link, { href: address.href, target: NAME_START + JSON.stringify(work) });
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
