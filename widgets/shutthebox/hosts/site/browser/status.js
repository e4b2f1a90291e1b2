/** Says how the page's Python is getting on, in a corner where it moves nothing. */

import { make, setAttributes, setText } from "../../../ui/dom.js";

/** @param {SiteLesson["words"]} words @param {HTMLElement} header */
export function createStatus(words, header) {
  const text = make("span", "");
  const bar = make("progress", "");
  const progress = header.appendChild(make("label", "starting", { hidden: true }, text, bar));
  const problem = make("p", "", { role: "alert" });
  const again = make("button", "button primary", { type: "button" }, words.again);
  const notice = header.appendChild(make("div", "root not-started", { hidden: true }, make("div", "lost-card", {}, problem, again)));

  /** @param {string} sentence @param {number} share Of the download. */
  function say(sentence, share) {
    [progress.hidden, notice.hidden] = [!sentence, true];
    setText(problem, "");
    setText(text, sentence);
    setAttributes(bar, { value: share });
  }

  return {
    /** @param {number} share */
    sayFetching: (share) => say(words.fetching.replace("{percent}", String(Math.floor(100 * share))), share),
    // A bar that moved would take time from Python, on a slow device.
    sayStarting: () => say(words.starting, 1),
    clear: () => say("", 0),
    /** @param {string} why @returns {Promise<unknown>} Settles at a tap, or when the network is back. */
    offerToTryAgain(why) {
      [progress.hidden, notice.hidden] = [true, false];
      setText(problem, why);
      return new Promise((resolve) => {
        again.addEventListener("click", resolve, { once: true });
        addEventListener("online", resolve, { once: true });
      });
    },
  };
}

/** @typedef {ReturnType<typeof createStatus>} Status */
