/** The notice that covers a widget when Python stops answering, or cannot go on. */

import { createButton, localButton } from "../../ui/buttons.js";
import { make, setAttributes, setText } from "../../ui/dom.js";

const PROBE_MS = 4000;

/** @param {Host} host */
export function createLostNotice({ address, wayBack }) {
  const text = make("p", "", { role: "alert" });
  const relaunch = make("a", "button", { hidden: true });
  const back = createButton("primary", comeBack);
  const card = make("div", "lost-card", { tabindex: -1 }, text, back.element, relaunch);
  const element = make("div", "lost", { hidden: true }, card);
  /** @type {View["connection"]} */
  let words;
  let language = "";

  function comeBack() {
    if ("restart" in wayBack) wayBack.restart();
    else reloadIfItAnswers(wayBack.probe);
  }

  /** With no server, the browser's own error page would take this one's place. @param {string} probe */
  async function reloadIfItAnswers(probe) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PROBE_MS);
    const answer = await fetch(probe, { method: "HEAD", cache: "no-store", signal: patience.signal }).catch(() => null);
    if (answer?.ok) return location.reload();
    setText(text, words.unreachable);
    setText(relaunch, words.relaunch);
    setAttributes(relaunch, { href: words.launch, hidden: !words.launch });
  }

  return {
    element,
    /** @param {boolean} lost @param {Frame} frame @param {boolean} isSafe @param {boolean} takeFocus */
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
      if (lost && takeFocus) (address.standalone ? back.element : card).focus();
    },
  };
}

/** @param {HTMLElement} root */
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
  return (/** @type {string} */ text) => setText(element, text);
}
