/** The notices that an activity shows when Python does not answer. */

import { createButton, localButton } from "../../ui/buttons.js";
import { make, setAttributes, setText } from "../../ui/dom.js";

const PROBE_MS = 4000;

/** Makes the notice that covers an activity when Python is lost, or cannot draw it. @param {Host} host */
export function createLostNotice({ address, wayBack }) {
  const text = make("p", "", { role: "alert" });
  const relaunch = make("a", "button", { hidden: true });
  const back = createButton("primary", comeBack);
  const box = make("div", "lost-box", { tabindex: -1 }, text, back.element, relaunch);
  const element = make("div", "lost", { hidden: true }, box);
  /** @type {ConnectionView} */
  let words;
  let language = "";

  function comeBack() {
    if ("restart" in wayBack) wayBack.restart();
    else reloadIfItAnswers(wayBack.probe);
  }

  /** Asks first, as a reload with no server would show the browser's error page. @param {string} probe */
  async function reloadIfItAnswers(probe) {
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), PROBE_MS);
    const answer = await fetch(probe, { method: "HEAD", cache: "no-store", signal: timeout.signal }).catch(() => null);
    if (answer?.ok) return location.reload();
    setText(text, words.unreachable);
    setText(relaunch, words.relaunch);
    setAttributes(relaunch, { href: words.launch, hidden: !words.launch });
  }

  return {
    element,
    /**
     * @param {boolean} lost
     * @param {Frame} frame
     * @param {boolean} isSafe Whether the pupil's work would survive a reload.
     * @param {boolean} takeFocus
     */
    draw(lost, frame, isSafe, takeFocus) {
      words = frame.view.connection;
      if (element.hidden !== lost && language === frame.language.code) return;
      language = frame.language.code;
      element.hidden = !lost;
      relaunch.hidden = true;
      const cause = frame.broken || "restart" in wayBack ? "broken" : "lost";
      const onAPage = isSafe ? words[cause] : words[`${cause}_unsaved`];
      const notice = address.standalone ? onAPage : words.notebook;
      setText(text, lost ? notice : "");
      back.draw(address.standalone ? localButton(isSafe ? words.back : words.back_unsaved) : null);
      if (lost && takeFocus) (address.standalone ? back.element : box).focus();
    },
  };
}

/**
 * Makes the notice that says why a tap is waiting. It goes beside what was tapped, as the top of a
 * board is often out of sight.
 * @param {HTMLElement} root
 * @returns {(text: string) => void}
 */
export function createWaitingNotice(root) {
  const element = make("p", "waiting-notice", { "aria-live": "polite" });
  /** @param {Event} event */
  function moveBeside({ target }) {
    const used = /** @type {Element} */ (target);
    const { top, bottom } = (used.closest("button") ?? used).getBoundingClientRect();
    const goesAbove = top > innerHeight / 2;
    element.style.top = `${(goesAbove ? top : bottom) - root.getBoundingClientRect().top + root.scrollTop}px`;
    element.toggleAttribute("data-above", goesAbove);
  }
  for (const type of ["click", "keydown"]) root.addEventListener(type, moveBeside, { capture: true });
  root.append(element);
  return (text) => setText(element, text);
}
