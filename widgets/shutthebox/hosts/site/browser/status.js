/** Shows how the page's Python is loading, in a corner where nothing else has to move. */

import { make, setAttributes, setText } from "../../../ui/dom.js";

/** @param {LoadingWords} words @param {HTMLElement} header */
export function createStatus(words, header) {
  const text = make("span", "");
  const bar = make("progress", "");
  const progress = header.appendChild(make("label", "starting", { hidden: true }, text, bar));
  const problem = make("p", "", { role: "alert" });
  const again = make("button", "button primary", { type: "button" }, words.again);
  const notice = header.appendChild(make("div", "root not-started", { hidden: true }, make("div", "lost-box", {}, problem, again)));

  /** @param {string} sentence Empty to hide the bar. @param {number} share How much has been downloaded. */
  function show(sentence, share) {
    [progress.hidden, notice.hidden] = [!sentence, true];
    setText(problem, "");
    setText(text, sentence);
    setAttributes(bar, { value: share });
  }

  return {
    /** @param {number} percent */
    showDownloading: (percent) => show(words.fetching.replace("{percent}", String(percent)), percent / 100),
    // This bar stands still, as an animation would take time from Python on a slow device.
    showStarting: () => show(words.starting, 1),
    clear: () => show("", 0),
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
